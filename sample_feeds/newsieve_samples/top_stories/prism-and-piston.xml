<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>Prism &amp; Piston: top stories</title>
    <link>https://prism-and-piston.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>The comet has split in two, astronomers find</title>
      <link>https://prism-and-piston.example/2025/03/the-comet-has-split-in-two-astronomers-find</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/the-comet-has-split-in-two-astronomers-find</guid>
      <pubDate>Sun, 09 Mar 2025 18:30:00 GMT</pubDate>
      <category>space</category>
      <description>Telescope pictures from Mount Tarrow observatory show that the comet's nucleus has split into two pieces. Astronomers expect the fresh ice to make it brighter in the evening sky this week.</description>
    </item>
    <item>
      <title>What the grid does now that Marlbeck coal power station has shut</title>
      <link>https://prism-and-piston.example/2025/03/what-the-grid-does-now-that-marlbeck-coal-power-station-has-shut</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/what-the-grid-does-now-that-marlbeck-coal-power-station-has-shut</guid>
      <pubDate>Sun, 09 Mar 2025 15:00:00 GMT</pubDate>
      <category>energy</category>
      <description>Corvenna's last coal power station steadied the grid as well as generating electricity for 57 years. Flywheels and a battery on the Marlbeck site will take over that job from its turbines.</description>
    </item>
    <item>
      <title>Do heat pumps work in old stone houses? A winter's data</title>
      <link>https://prism-and-piston.example/2025/03/do-heat-pumps-work-in-old-stone-houses-a-winters-data</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/do-heat-pumps-work-in-old-stone-houses-a-winters-data</guid>
      <pubDate>Sun, 09 Mar 2025 13:55:00 GMT</pubDate>
      <category>energy</category>
      <description>Meters in 300 draughty homes show heat pumps giving three units of heating for each unit of electricity. Most households paid less for power than they had for gas boilers.</description>
    </item>
    <item>
      <title>First pictures from Tern-2 show its radar is sharper than planned</title>
      <link>https://prism-and-piston.example/2025/03/first-pictures-from-tern-2-show-its-radar-is-sharper-than-planned</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/first-pictures-from-tern-2-show-its-radar-is-sharper-than-planned</guid>
      <pubDate>Sun, 09 Mar 2025 11:00:00 GMT</pubDate>
      <category>space</category>
      <description>Radar pictures from the new satellite pick out ships only ten metres long. The space agency says the Petrel rocket left Tern-2 in so exact an orbit that its fuel will last two extra years.</description>
    </item>
    <item>
      <title>New telescope mirror is hauled up to Mount Tarrow observatory</title>
      <link>https://prism-and-piston.example/2025/03/new-telescope-mirror-is-hauled-up-to-mount-tarrow-observatory</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/new-telescope-mirror-is-hauled-up-to-mount-tarrow-observatory</guid>
      <pubDate>Sun, 09 Mar 2025 06:20:00 GMT</pubDate>
      <category>space</category>
      <description>The four-metre mirror will let astronomers photograph galaxies twice as faint as before. The observatory expects the telescope to see its first stars in the autumn sky.</description>
    </item>
    <item>
      <title>How a repair ship will splice the Skerra Isles power cable</title>
      <link>https://prism-and-piston.example/2025/03/how-a-repair-ship-will-splice-the-skerra-isles-power-cable</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/how-a-repair-ship-will-splice-the-skerra-isles-power-cable</guid>
      <pubDate>Sat, 08 Mar 2025 11:30:00 GMT</pubDate>
      <category>energy</category>
      <description>Both ends of the undersea cable must be lifted 80 metres to the repair ship's deck. Corvgrid's jointers then need thirty calm hours for the splice that returns electricity to the Skerra Isles.</description>
    </item>
    <item>
      <title>Skerra Bank wind farm wins approval for 80 giant turbines</title>
      <link>https://prism-and-piston.example/2025/03/skerra-bank-wind-farm-wins-approval-for-80-giant-turbines</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/skerra-bank-wind-farm-wins-approval-for-80-giant-turbines</guid>
      <pubDate>Thu, 06 Mar 2025 10:20:00 GMT</pubDate>
      <category>energy</category>
      <description>Each of the turbines that the government approved for Galewater's offshore wind farm will stand 260 metres tall. At 1.2 gigawatts, Skerra Bank could make electricity for a million homes.</description>
    </item>
    <item>
      <title>One old relay stopped every train at Tessenby Central</title>
      <link>https://prism-and-piston.example/2025/03/one-old-relay-stopped-every-train-at-tessenby-central</link>
      <guid isPermaLink="true">https://prism-and-piston.example/2025/03/one-old-relay-stopped-every-train-at-tessenby-central</guid>
      <pubDate>Mon, 03 Mar 2025 17:50:00 GMT</pubDate>
      <category>rail</category>
      <description>Engineers needed three hours to trace the signal fault that delayed 40,000 passengers. They found a burnt-out relay, of a type that Corvenna Rail still uses at 200 railway junctions.</description>
    </item>
  </channel>
</rss>
