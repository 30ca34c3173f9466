<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>Averil Evening Packet: top stories</title>
    <link>https://averil-evening-packet.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>Temporary footbridge leaves Port Averil for flooded Lowen Bridge</title>
      <link>https://averil-evening-packet.example/2025/03/temporary-footbridge-leaves-port-averil-for-flooded-lowen-bridge</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/temporary-footbridge-leaves-port-averil-for-flooded-lowen-bridge</guid>
      <pubDate>Sun, 09 Mar 2025 20:10:00 GMT</pubDate>
      <category>flood</category>
      <description>Six army lorries are carrying a temporary footbridge to the town that the flood cut in two. It should span the River Lenn within five days, beside the ruins of the old bridge.</description>
    </item>
    <item>
      <title>Skerra Isles have power again as crew repairs undersea cable</title>
      <link>https://averil-evening-packet.example/2025/03/skerra-isles-have-power-again-as-crew-repairs-undersea-cable</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/skerra-isles-have-power-again-as-crew-repairs-undersea-cable</guid>
      <pubDate>Sun, 09 Mar 2025 19:50:00 GMT</pubDate>
      <category>energy</category>
      <description>A Port Averil crew repaired the cable a day early, and Corvgrid has restored grid electricity to 14,000 islanders. The diesel generators will stay on the Skerra Isles until the summer.</description>
    </item>
    <item>
      <title>Harbour water will feed a giant heat pump for 4,000 homes</title>
      <link>https://averil-evening-packet.example/2025/03/harbour-water-will-feed-a-giant-heat-pump-for-4000-homes</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/harbour-water-will-feed-a-giant-heat-pump-for-4000-homes</guid>
      <pubDate>Sun, 09 Mar 2025 16:20:00 GMT</pubDate>
      <category>energy</category>
      <description>The council's heat pump is to replace gas boilers across the Old Town. It will use spare wind power from the grid, and store heating for hours when electricity is dear.</description>
    </item>
    <item>
      <title>Port Averil's ships appear in Tern-2 satellite's first radar pictures</title>
      <link>https://averil-evening-packet.example/2025/03/port-averils-ships-appear-in-tern-2-satellites-first-radar-pictures</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/port-averils-ships-appear-in-tern-2-satellites-first-radar-pictures</guid>
      <pubDate>Sun, 09 Mar 2025 13:45:00 GMT</pubDate>
      <category>space</category>
      <description>Eleven ships can be counted in one of the first pictures that Tern-2 took from orbit. The space agency's radar satellite left Cape Sorrel on a Petrel rocket.</description>
    </item>
    <item>
      <title>Repair ship reaches the broken Skerra Isles power cable</title>
      <link>https://averil-evening-packet.example/2025/03/repair-ship-reaches-the-broken-skerra-isles-power-cable</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/repair-ship-reaches-the-broken-skerra-isles-power-cable</guid>
      <pubDate>Sat, 08 Mar 2025 09:30:00 GMT</pubDate>
      <category>energy</category>
      <description>A repair ship has left the Eastlink works and lifted one end of the undersea cable from 80 metres down. Corvgrid hopes that a splice will bring grid electricity back to the Skerra Isles within days.</description>
    </item>
    <item>
      <title>Coastguard detains freighter whose anchor cut the Skerra cable</title>
      <link>https://averil-evening-packet.example/2025/03/coastguard-detains-freighter-whose-anchor-cut-the-skerra-cable</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/coastguard-detains-freighter-whose-anchor-cut-the-skerra-cable</guid>
      <pubDate>Fri, 07 Mar 2025 15:00:00 GMT</pubDate>
      <category>energy</category>
      <description>The freighter is being held at Port Averil with one anchor missing. Corvgrid found that anchor beside the cut in the undersea power cable that supplies electricity to the Skerra Isles.</description>
    </item>
    <item>
      <title>Undersea cable failure leaves Skerra Isles without power</title>
      <link>https://averil-evening-packet.example/2025/03/undersea-cable-failure-leaves-skerra-isles-without-power</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/undersea-cable-failure-leaves-skerra-isles-without-power</guid>
      <pubDate>Thu, 06 Mar 2025 20:30:00 GMT</pubDate>
      <category>energy</category>
      <description>A night ferry is taking diesel generators from Port Averil to the Skerra Isles, where 14,000 islanders have no electricity. Corvgrid does not yet know why the undersea power cable failed.</description>
    </item>
    <item>
      <title>Drivers' strike will stop Port Averil trains for 48 hours</title>
      <link>https://averil-evening-packet.example/2025/03/drivers-strike-will-stop-port-averil-trains-for-48-hours</link>
      <guid isPermaLink="true">https://averil-evening-packet.example/2025/03/drivers-strike-will-stop-port-averil-trains-for-48-hours</guid>
      <pubDate>Wed, 05 Mar 2025 17:05:00 GMT</pubDate>
      <category>rail</category>
      <description>No trains will serve Port Averil during the 48-hour strike that Corvenna Rail drivers have called for 17 March. The Footplate Union says its members voted four to one against compulsory Sunday shifts.</description>
    </item>
  </channel>
</rss>
