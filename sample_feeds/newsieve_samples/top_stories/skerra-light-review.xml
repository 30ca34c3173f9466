<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>Skerra Light Review: top stories</title>
    <link>https://skerra-light-review.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>Two comets for the price of one, as the nucleus splits</title>
      <link>https://skerra-light-review.example/2025/03/two-comets-for-the-price-of-one-as-the-nucleus-splits</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/two-comets-for-the-price-of-one-as-the-nucleus-splits</guid>
      <pubDate>Sun, 09 Mar 2025 21:10:00 GMT</pubDate>
      <category>space</category>
      <description>The comet in our evening sky has split into two pieces, say astronomers at Mount Tarrow observatory. Each is growing a tail, and both should fit in one view through a telescope.</description>
    </item>
    <item>
      <title>Lights back on across the Skerra Isles as cable is repaired</title>
      <link>https://skerra-light-review.example/2025/03/lights-back-on-across-the-skerra-isles-as-cable-is-repaired</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/lights-back-on-across-the-skerra-isles-as-cable-is-repaired</guid>
      <pubDate>Sun, 09 Mar 2025 19:25:00 GMT</pubDate>
      <category>energy</category>
      <description>Church bells rang when power was restored at six o'clock. With the undersea cable repaired, Corvgrid is shutting down the diesel generators that made the islanders' electricity for three days.</description>
    </item>
    <item>
      <title>The plumber who retrained to fit heat pumps</title>
      <link>https://skerra-light-review.example/2025/03/the-plumber-who-retrained-to-fit-heat-pumps</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/the-plumber-who-retrained-to-fit-heat-pumps</guid>
      <pubDate>Sun, 09 Mar 2025 17:35:00 GMT</pubDate>
      <category>energy</category>
      <description>After thirty years of gas boilers, he had to learn about electricity. Now households wait four months for his heat pumps, and he says that heating homes with grid power is the easy part.</description>
    </item>
    <item>
      <title>A night with the astronomers who count galaxies</title>
      <link>https://skerra-light-review.example/2025/03/a-night-with-the-astronomers-who-count-galaxies</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/a-night-with-the-astronomers-who-count-galaxies</guid>
      <pubDate>Sun, 09 Mar 2025 12:50:00 GMT</pubDate>
      <category>space</category>
      <description>The observatory's survey telescope records ten thousand galaxies before dawn. Astronomers spend the rest of the night removing satellite trails and stray stars from the sky.</description>
    </item>
    <item>
      <title>Cable repair ship arrives as Skerra Isles ration power</title>
      <link>https://skerra-light-review.example/2025/03/cable-repair-ship-arrives-as-skerra-isles-ration-power</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/cable-repair-ship-arrives-as-skerra-isles-ration-power</guid>
      <pubDate>Sat, 08 Mar 2025 12:15:00 GMT</pubDate>
      <category>energy</category>
      <description>Islanders watched from the cliffs as the repair ship lifted the undersea cable. Until Corvgrid finishes the splice, diesel generators give each of the Skerra Isles electricity four hours at a time.</description>
    </item>
    <item>
      <title>A dragging anchor cut our power cable, islanders are told</title>
      <link>https://skerra-light-review.example/2025/03/a-dragging-anchor-cut-our-power-cable-islanders-are-told</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/a-dragging-anchor-cut-our-power-cable-islanders-are-told</guid>
      <pubDate>Fri, 07 Mar 2025 18:40:00 GMT</pubDate>
      <category>energy</category>
      <description>Corvgrid showed a packed hall its pictures of a freighter's anchor lying across the undersea cable. The coastguard has detained the ship, while the Skerra Isles ration electricity.</description>
    </item>
    <item>
      <title>Blackout across the Skerra Isles after undersea power cable fails</title>
      <link>https://skerra-light-review.example/2025/03/blackout-across-the-skerra-isles-after-undersea-power-cable-fails</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/blackout-across-the-skerra-isles-after-undersea-power-cable-fails</guid>
      <pubDate>Thu, 06 Mar 2025 19:45:00 GMT</pubDate>
      <category>energy</category>
      <description>Lights went out for 14,000 islanders at ten to seven, when the undersea electricity cable to the Skerra Isles failed. Corvgrid says diesel generators will power the hospital first.</description>
    </item>
    <item>
      <title>A surprise for Wayfarer: the asteroid has a tiny moon</title>
      <link>https://skerra-light-review.example/2025/03/a-surprise-for-wayfarer-the-asteroid-has-a-tiny-moon</link>
      <guid isPermaLink="true">https://skerra-light-review.example/2025/03/a-surprise-for-wayfarer-the-asteroid-has-a-tiny-moon</guid>
      <pubDate>Tue, 04 Mar 2025 17:15:00 GMT</pubDate>
      <category>space</category>
      <description>A speck in the probe's pictures turned out to be a moon, 90 metres across, that orbits the asteroid twice a day. Space agency astronomers working on Wayfarer first took it for dust.</description>
    </item>
  </channel>
</rss>
