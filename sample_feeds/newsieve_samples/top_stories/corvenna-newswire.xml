<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>Corvenna Newswire: top stories</title>
    <link>https://corvenna-newswire.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>Government orders independent inquiry into Lenn Valley floods</title>
      <link>https://corvenna-newswire.example/2025/03/government-orders-independent-inquiry-into-lenn-valley-floods</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/government-orders-independent-inquiry-into-lenn-valley-floods</guid>
      <pubDate>Sun, 09 Mar 2025 21:50:00 GMT</pubDate>
      <category>flood</category>
      <description>An independent inquiry will examine why flood defences for Lowen Bridge were shelved and why warnings came late, the government said. Engineers and residents will report before autumn.</description>
    </item>
    <item>
      <title>Bright comet breaks into two pieces, observatory says</title>
      <link>https://corvenna-newswire.example/2025/03/bright-comet-breaks-into-two-pieces-observatory-says</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/bright-comet-breaks-into-two-pieces-observatory-says</guid>
      <pubDate>Sun, 09 Mar 2025 19:35:00 GMT</pubDate>
      <category>space</category>
      <description>Astronomers at Mount Tarrow observatory said that the nucleus of the comet now in the evening sky has split. A small telescope should show both pieces within days.</description>
    </item>
    <item>
      <title>Power restored to Skerra Isles after undersea cable is repaired</title>
      <link>https://corvenna-newswire.example/2025/03/power-restored-to-skerra-isles-after-undersea-cable-is-repaired</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/power-restored-to-skerra-isles-after-undersea-cable-is-repaired</guid>
      <pubDate>Sun, 09 Mar 2025 19:10:00 GMT</pubDate>
      <category>energy</category>
      <description>Grid electricity was restored to all 14,000 islanders this evening, three days after an anchor cut the undersea cable to the Skerra Isles. Corvgrid said the repaired cable is at full power.</description>
    </item>
    <item>
      <title>Boil notice lifted as Lenn Valley tap water passes tests after floods</title>
      <link>https://corvenna-newswire.example/2025/03/boil-notice-lifted-as-lenn-valley-tap-water-passes-tests-after-floods</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/boil-notice-lifted-as-lenn-valley-tap-water-passes-tests-after-floods</guid>
      <pubDate>Sun, 09 Mar 2025 14:45:00 GMT</pubDate>
      <category>flood</category>
      <description>Some 30,000 residents of the Lenn Valley no longer need to boil tap water, officials said. The flooded treatment works at Lowen Bridge has passed three tests and its water is safe to drink.</description>
    </item>
    <item>
      <title>Marlbeck, Corvenna's last coal power station, shuts down</title>
      <link>https://corvenna-newswire.example/2025/03/marlbeck-corvennas-last-coal-power-station-shuts-down</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/marlbeck-corvennas-last-coal-power-station-shuts-down</guid>
      <pubDate>Sun, 09 Mar 2025 12:05:00 GMT</pubDate>
      <category>energy</category>
      <description>The last coal power station in Corvenna stopped generating electricity at noon after 57 years. Wind, solar and batteries will replace Marlbeck's output on the grid.</description>
    </item>
    <item>
      <title>Tern-2 satellite sends its first radar pictures from orbit</title>
      <link>https://corvenna-newswire.example/2025/03/tern-2-satellite-sends-its-first-radar-pictures-from-orbit</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/tern-2-satellite-sends-its-first-radar-pictures-from-orbit</guid>
      <pubDate>Sun, 09 Mar 2025 10:15:00 GMT</pubDate>
      <category>space</category>
      <description>The Corvenna Space Agency released the first radar pictures from Tern-2, a day after a Petrel rocket put the satellite in orbit. They show ships, sea ice and the coast at Cape Sorrel.</description>
    </item>
    <item>
      <title>Space agency picks landing site on Wayfarer's asteroid</title>
      <link>https://corvenna-newswire.example/2025/03/space-agency-picks-landing-site-on-wayfarers-asteroid</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/space-agency-picks-landing-site-on-wayfarers-asteroid</guid>
      <pubDate>Sun, 09 Mar 2025 09:05:00 GMT</pubDate>
      <category>space</category>
      <description>The Wayfarer probe will land in a smooth crater near its asteroid's north pole in June, the Corvenna Space Agency said. It is to collect a sample and bring it to Earth in 2028.</description>
    </item>
    <item>
      <title>Freighter's anchor cut Skerra Isles power cable, Corvgrid says</title>
      <link>https://corvenna-newswire.example/2025/03/freighters-anchor-cut-skerra-isles-power-cable-corvgrid-says</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/freighters-anchor-cut-skerra-isles-power-cable-corvgrid-says</guid>
      <pubDate>Fri, 07 Mar 2025 14:25:00 GMT</pubDate>
      <category>energy</category>
      <description>A freighter dragged its anchor across the undersea cable to the Skerra Isles, Corvgrid said. The coastguard has detained the ship, and islanders still get electricity from diesel generators.</description>
    </item>
    <item>
      <title>Skerra Isles lose power as undersea cable fails</title>
      <link>https://corvenna-newswire.example/2025/03/skerra-isles-lose-power-as-undersea-cable-fails</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/skerra-isles-lose-power-as-undersea-cable-fails</guid>
      <pubDate>Thu, 06 Mar 2025 19:20:00 GMT</pubDate>
      <category>energy</category>
      <description>The undersea cable that carries electricity to the Skerra Isles failed this evening, cutting power to 14,000 islanders. Grid operator Corvgrid is starting diesel generators.</description>
    </item>
    <item>
      <title>Wayfarer's asteroid has a moon, space agency says</title>
      <link>https://corvenna-newswire.example/2025/03/wayfarers-asteroid-has-a-moon-space-agency-says</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/wayfarers-asteroid-has-a-moon-space-agency-says</guid>
      <pubDate>Tue, 04 Mar 2025 12:50:00 GMT</pubDate>
      <category>space</category>
      <description>The asteroid that the Wayfarer probe is approaching has a 90-metre moon, the Corvenna Space Agency said. Its orbit will let astronomers weigh the asteroid.</description>
    </item>
    <item>
      <title>Signal fault halts all trains at Tessenby Central for three hours</title>
      <link>https://corvenna-newswire.example/2025/03/signal-fault-halts-all-trains-at-tessenby-central-for-three-hours</link>
      <guid isPermaLink="true">https://corvenna-newswire.example/2025/03/signal-fault-halts-all-trains-at-tessenby-central-for-three-hours</guid>
      <pubDate>Mon, 03 Mar 2025 14:20:00 GMT</pubDate>
      <category>rail</category>
      <description>A signal fault stopped every train at Tessenby Central for three hours, Corvenna Rail said. About 40,000 passengers were delayed before engineers replaced a burnt-out relay.</description>
    </item>
  </channel>
</rss>
