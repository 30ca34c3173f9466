<articles schema-version="137"><article>
  <title><![CDATA[Café owners & the bridge]]></title>
  <content><![CDATA[<p>It reopens on Monday, for €2 a car.</p>]]></content>
  <marked>1</marked>
  <published>0</published>
  <link><![CDATA[https://echo.example/bridge]]></link>
  <feed_title><![CDATA[Valley Echo]]></feed_title>
  <updated><![CDATA[2020-03-02 09:00:00]]></updated>
</article>
<article>
  <title><![CDATA[Comet seen at dawn]]></title>
  <content><![CDATA[Look east.]]></content>
  <marked>1</marked>
  <published>0</published>
  <link><![CDATA[https://sky.example/comet]]></link>
  <feed_title><![CDATA[Night Sky]]></feed_title>
  <updated><![CDATA[2021-03-02 09:00:00]]></updated>
</article>
<article>
  <title><![CDATA[Bins go out late]]></title>
  <content><![CDATA[Again.]]></content>
  <marked>0</marked>
  <published>0</published>
  <link><![CDATA[https://echo.example/?p=7]]></link>
  <feed_title><![CDATA[Valley Echo]]></feed_title>
  <updated><![CDATA[2021-03-03 09:00:00]]></updated>
</article>
</articles>
