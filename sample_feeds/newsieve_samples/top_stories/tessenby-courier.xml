<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>The Tessenby Courier: top stories</title>
    <link>https://tessenby-courier.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>Repaired cable ends three-day power cut on the Skerra Isles</title>
      <link>https://tessenby-courier.example/2025/03/repaired-cable-ends-three-day-power-cut-on-the-skerra-isles</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/repaired-cable-ends-three-day-power-cut-on-the-skerra-isles</guid>
      <pubDate>Sun, 09 Mar 2025 20:25:00 GMT</pubDate>
      <category>energy</category>
      <description>Ministers promised the Skerra Isles a second undersea cable as Corvgrid restored electricity to 14,000 islanders. Each household will get 150 crowns for the three days without grid power.</description>
    </item>
    <item>
      <title>Army to build a temporary footbridge at flooded Lowen Bridge</title>
      <link>https://tessenby-courier.example/2025/03/army-to-build-a-temporary-footbridge-at-flooded-lowen-bridge</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/army-to-build-a-temporary-footbridge-at-flooded-lowen-bridge</guid>
      <pubDate>Sun, 09 Mar 2025 19:40:00 GMT</pubDate>
      <category>flood</category>
      <description>Army engineers will have a temporary footbridge across the River Lenn within five days. The town has been cut in two since the flood swept away its 400-year-old bridge.</description>
    </item>
    <item>
      <title>30,000 flood-hit residents can stop boiling their tap water</title>
      <link>https://tessenby-courier.example/2025/03/30000-flood-hit-residents-can-stop-boiling-their-tap-water</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/30000-flood-hit-residents-can-stop-boiling-their-tap-water</guid>
      <pubDate>Sun, 09 Mar 2025 16:00:00 GMT</pubDate>
      <category>flood</category>
      <description>Engineers have pumped the River Lenn out of the flooded Lowen Bridge treatment works, and the boil notice is lifted. Tests found the valley's tap water safe to drink.</description>
    </item>
    <item>
      <title>Solar power sets a March record on a cold, sunny day</title>
      <link>https://tessenby-courier.example/2025/03/solar-power-sets-a-march-record-on-a-cold-sunny-day</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/solar-power-sets-a-march-record-on-a-cold-sunny-day</guid>
      <pubDate>Sun, 09 Mar 2025 15:35:00 GMT</pubDate>
      <category>energy</category>
      <description>Clear skies let solar panels supply 38 percent of the country's electricity at lunchtime. Corvgrid said the 4.1 gigawatts were a record for March, and that power prices fell to zero.</description>
    </item>
    <item>
      <title>Observatory opens its telescope to the public on moonless nights</title>
      <link>https://tessenby-courier.example/2025/03/observatory-opens-its-telescope-to-the-public-on-moonless-nights</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/observatory-opens-its-telescope-to-the-public-on-moonless-nights</guid>
      <pubDate>Sun, 09 Mar 2025 14:40:00 GMT</pubDate>
      <category>space</category>
      <description>Astronomers will show visitors galaxies, star clusters and the rings of Saturn. The observatory says its oldest telescope still has the best mirror for the night sky.</description>
    </item>
    <item>
      <title>Corvenna quits coal as its last power station at Marlbeck closes</title>
      <link>https://tessenby-courier.example/2025/03/corvenna-quits-coal-as-its-last-power-station-at-marlbeck-closes</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/corvenna-quits-coal-as-its-last-power-station-at-marlbeck-closes</guid>
      <pubDate>Sun, 09 Mar 2025 13:20:00 GMT</pubDate>
      <category>energy</category>
      <description>No coal is being burned for electricity for the first time since 1891. Marlbeck power station shut at noon after 57 years, and wind farms were supplying half of the grid as it did.</description>
    </item>
    <item>
      <title>Corvenna from orbit: Tern-2 satellite returns its first pictures</title>
      <link>https://tessenby-courier.example/2025/03/corvenna-from-orbit-tern-2-satellite-returns-its-first-pictures</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/corvenna-from-orbit-tern-2-satellite-returns-its-first-pictures</guid>
      <pubDate>Sun, 09 Mar 2025 11:35:00 GMT</pubDate>
      <category>space</category>
      <description>A day after its launch on a Petrel rocket, the Tern-2 satellite has sent radar pictures of ships and sea ice. The space agency will publish all of its pictures free of charge.</description>
    </item>
    <item>
      <title>Wayfarer probe will land in a crater at its asteroid's north pole</title>
      <link>https://tessenby-courier.example/2025/03/wayfarer-probe-will-land-in-a-crater-at-its-asteroids-north-pole</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/wayfarer-probe-will-land-in-a-crater-at-its-asteroids-north-pole</guid>
      <pubDate>Sun, 09 Mar 2025 10:25:00 GMT</pubDate>
      <category>space</category>
      <description>A crater the size of a tennis court is the only landing site on the asteroid that is free of boulders. The space agency will send the Wayfarer probe down for a sample in June.</description>
    </item>
    <item>
      <title>Heat pumps outsell gas boilers for the first time</title>
      <link>https://tessenby-courier.example/2025/03/heat-pumps-outsell-gas-boilers-for-the-first-time</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/heat-pumps-outsell-gas-boilers-for-the-first-time</guid>
      <pubDate>Sun, 09 Mar 2025 07:50:00 GMT</pubDate>
      <category>energy</category>
      <description>Households bought 61,000 heat pumps last year and 58,000 gas boilers. Cheaper electricity has made heating a home with a heat pump the less costly choice, installers say.</description>
    </item>
    <item>
      <title>Lenn floods bring down the historic bridge at Lowen Bridge</title>
      <link>https://tessenby-courier.example/2025/03/lenn-floods-bring-down-the-historic-bridge-at-lowen-bridge</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/lenn-floods-bring-down-the-historic-bridge-at-lowen-bridge</guid>
      <pubDate>Fri, 07 Mar 2025 11:45:00 GMT</pubDate>
      <category>flood</category>
      <description>The 400-year-old packhorse bridge collapsed into the flooded River Lenn this morning. Nobody was on it, but the historic crossing was the only way between the two halves of the town.</description>
    </item>
    <item>
      <title>14,000 islanders in the dark as Skerra power cable fails</title>
      <link>https://tessenby-courier.example/2025/03/14000-islanders-in-the-dark-as-skerra-power-cable-fails</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/14000-islanders-in-the-dark-as-skerra-power-cable-fails</guid>
      <pubDate>Thu, 06 Mar 2025 21:40:00 GMT</pubDate>
      <category>energy</category>
      <description>Corvgrid has declared an emergency on the Skerra Isles after their only undersea electricity cable failed. Diesel generators can meet about half of the islands' demand for power.</description>
    </item>
    <item>
      <title>Ministers approve Skerra Bank, Corvenna's largest offshore wind farm</title>
      <link>https://tessenby-courier.example/2025/03/ministers-approve-skerra-bank-corvennas-largest-offshore-wind-farm</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/ministers-approve-skerra-bank-corvennas-largest-offshore-wind-farm</guid>
      <pubDate>Thu, 06 Mar 2025 08:50:00 GMT</pubDate>
      <category>energy</category>
      <description>Galewater has final approval for 80 turbines at Skerra Bank. The 1.2-gigawatt offshore wind farm should supply electricity to a million homes from 2029, the government says.</description>
    </item>
    <item>
      <title>Petrel rocket launch put off as high winds hit Cape Sorrel</title>
      <link>https://tessenby-courier.example/2025/03/petrel-rocket-launch-put-off-as-high-winds-hit-cape-sorrel</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/petrel-rocket-launch-put-off-as-high-winds-hit-cape-sorrel</guid>
      <pubDate>Wed, 05 Mar 2025 08:20:00 GMT</pubDate>
      <category>space</category>
      <description>High winds above Cape Sorrel forced Arclark to delay the Petrel rocket launch with four minutes left on the clock. The Tern-2 satellite will now wait three days to reach orbit.</description>
    </item>
    <item>
      <title>Wayfarer probe finds a small moon circling its asteroid</title>
      <link>https://tessenby-courier.example/2025/03/wayfarer-probe-finds-a-small-moon-circling-its-asteroid</link>
      <guid isPermaLink="true">https://tessenby-courier.example/2025/03/wayfarer-probe-finds-a-small-moon-circling-its-asteroid</guid>
      <pubDate>Tue, 04 Mar 2025 13:30:00 GMT</pubDate>
      <category>space</category>
      <description>Pictures from the Wayfarer probe show a moon 90 metres wide in orbit around its target asteroid, the Corvenna Space Agency said. No telescope had seen it.</description>
    </item>
  </channel>
</rss>
