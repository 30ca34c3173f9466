<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>Lenn Valley Echo: top stories</title>
    <link>https://lenn-valley-echo.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>Lenn Valley residents win an independent flood inquiry</title>
      <link>https://lenn-valley-echo.example/2025/03/lenn-valley-residents-win-an-independent-flood-inquiry</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/lenn-valley-residents-win-an-independent-flood-inquiry</guid>
      <pubDate>Sun, 09 Mar 2025 22:15:00 GMT</pubDate>
      <category>flood</category>
      <description>Residents will sit beside engineers on the independent inquiry ordered into the Lenn Valley floods. It will examine the shelved defences and the late warnings, and report before the autumn.</description>
    </item>
    <item>
      <title>Wexmoor's amateur astronomers find an exploding star</title>
      <link>https://lenn-valley-echo.example/2025/03/wexmoors-amateur-astronomers-find-an-exploding-star</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/wexmoors-amateur-astronomers-find-an-exploding-star</guid>
      <pubDate>Sun, 09 Mar 2025 17:55:00 GMT</pubDate>
      <category>space</category>
      <description>Their garden observatory caught a supernova in a nearby galaxy six hours before any large telescope did. The club photographs two hundred galaxies whenever the night sky is clear.</description>
    </item>
    <item>
      <title>Tap water is safe to drink again in the flooded Lenn Valley</title>
      <link>https://lenn-valley-echo.example/2025/03/tap-water-is-safe-to-drink-again-in-the-flooded-lenn-valley</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/tap-water-is-safe-to-drink-again-in-the-flooded-lenn-valley</guid>
      <pubDate>Sun, 09 Mar 2025 14:20:00 GMT</pubDate>
      <category>flood</category>
      <description>The notice to boil tap water has been lifted for 30,000 valley residents. Tests show that the Lowen Bridge treatment works, flooded by the river, is clean again.</description>
    </item>
    <item>
      <title>End of an era as Marlbeck coal power station shuts after 57 years</title>
      <link>https://lenn-valley-echo.example/2025/03/end-of-an-era-as-marlbeck-coal-power-station-shuts-after-57-years</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/end-of-an-era-as-marlbeck-coal-power-station-shuts-after-57-years</guid>
      <pubDate>Sun, 09 Mar 2025 12:40:00 GMT</pubDate>
      <category>energy</category>
      <description>Former miners lined the fence as the last turbine at Marlbeck ran down at noon. The coal power station once made a fifth of Corvenna's electricity, and 170 people still work there.</description>
    </item>
    <item>
      <title>Ostley terrace swaps its gas boilers for one shared heat pump</title>
      <link>https://lenn-valley-echo.example/2025/03/ostley-terrace-swaps-its-gas-boilers-for-one-shared-heat-pump</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/ostley-terrace-swaps-its-gas-boilers-for-one-shared-heat-pump</guid>
      <pubDate>Sun, 09 Mar 2025 11:50:00 GMT</pubDate>
      <category>energy</category>
      <description>Twelve households will draw their heating from pipes under the village green. The heat pump runs on electricity from solar panels on the homes, and on grid power at night.</description>
    </item>
    <item>
      <title>Quarrenden battery fire was caused by a coolant leak</title>
      <link>https://lenn-valley-echo.example/2025/03/quarrenden-battery-fire-was-caused-by-a-coolant-leak</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/quarrenden-battery-fire-was-caused-by-a-coolant-leak</guid>
      <pubDate>Sun, 09 Mar 2025 10:10:00 GMT</pubDate>
      <category>energy</category>
      <description>Neighbours of the grid battery have been told that a faulty seal let coolant leak inside one container. Voltharn says the fire did not spread, and that electricity storage at Quarrenden resumes tomorrow.</description>
    </item>
    <item>
      <title>Lenn Valley to get 250 million crowns in government flood aid</title>
      <link>https://lenn-valley-echo.example/2025/03/lenn-valley-to-get-250-million-crowns-in-government-flood-aid</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/lenn-valley-to-get-250-million-crowns-in-government-flood-aid</guid>
      <pubDate>Sat, 08 Mar 2025 10:50:00 GMT</pubDate>
      <category>flood</category>
      <description>Every flooded household will receive 5,000 crowns within a week, the government has announced. The rest of the 250 million in aid is for the valley's farms, roads and bridges.</description>
    </item>
    <item>
      <title>Lowen Bridge evacuated as the River Lenn bursts its banks</title>
      <link>https://lenn-valley-echo.example/2025/03/lowen-bridge-evacuated-as-the-river-lenn-bursts-its-banks</link>
      <guid isPermaLink="true">https://lenn-valley-echo.example/2025/03/lowen-bridge-evacuated-as-the-river-lenn-bursts-its-banks</guid>
      <pubDate>Thu, 06 Mar 2025 13:50:00 GMT</pubDate>
      <category>flood</category>
      <description>Police are knocking on every door below the market square, and 2,000 residents have been evacuated. The River Lenn burst its banks at noon, and flood water in Lowen Bridge is a metre deep.</description>
    </item>
  </channel>
</rss>
