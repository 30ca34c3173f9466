<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented. -->
<rss version="2.0">
  <channel>
    <title>The Crown Ledger: top stories</title>
    <link>https://crown-ledger.example/</link>
    <description>The main events of each day. Fictional sample feed for the Newsieve demo, written by a language model. The country, outlets, organisations and events are invented.</description>
    <language>en</language>
    <item>
      <title>Independent inquiry into Lenn floods will examine shelved defences</title>
      <link>https://crown-ledger.example/2025/03/independent-inquiry-into-lenn-floods-will-examine-shelved-defences</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/independent-inquiry-into-lenn-floods-will-examine-shelved-defences</guid>
      <pubDate>Sun, 09 Mar 2025 22:58:00 GMT</pubDate>
      <category>flood</category>
      <description>Insurers welcomed the independent inquiry that has been ordered into the Lenn Valley floods. Its engineers will also examine house building on the flood plain, and report before autumn.</description>
    </item>
    <item>
      <title>Skerra Isles power restored, but cable repair cost Corvgrid 11m</title>
      <link>https://crown-ledger.example/2025/03/skerra-isles-power-restored-but-cable-repair-cost-corvgrid-11m</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/skerra-isles-power-restored-but-cable-repair-cost-corvgrid-11m</guid>
      <pubDate>Sun, 09 Mar 2025 21:05:00 GMT</pubDate>
      <category>energy</category>
      <description>The undersea cable is repaired and electricity restored to the Skerra Isles after three days. Corvgrid puts the bill for the ship, the diesel generators and payments to islanders at 11 million crowns.</description>
    </item>
    <item>
      <title>Heat pump maker to double its Ilverton factory</title>
      <link>https://crown-ledger.example/2025/03/heat-pump-maker-to-double-its-ilverton-factory</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/heat-pump-maker-to-double-its-ilverton-factory</guid>
      <pubDate>Sun, 09 Mar 2025 10:45:00 GMT</pubDate>
      <category>energy</category>
      <description>The company will build 90,000 heat pumps a year as households give up gas boilers. It also plans an electricity tariff that rewards heating homes when wind power is plentiful.</description>
    </item>
    <item>
      <title>Voltharn blames coolant leak for Quarrenden grid battery fire</title>
      <link>https://crown-ledger.example/2025/03/voltharn-blames-coolant-leak-for-quarrenden-grid-battery-fire</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/voltharn-blames-coolant-leak-for-quarrenden-grid-battery-fire</guid>
      <pubDate>Sun, 09 Mar 2025 08:25:00 GMT</pubDate>
      <category>energy</category>
      <description>A coolant leak from one faulty seal started the fire at the Quarrenden grid battery, Voltharn has found. It will inspect every container, and half of the electricity storage site returns to service tomorrow.</description>
    </item>
    <item>
      <title>Corvgrid to sue freighter's owner after anchor cut Skerra power cable</title>
      <link>https://crown-ledger.example/2025/03/corvgrid-to-sue-freighters-owner-after-anchor-cut-skerra-power-cable</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/corvgrid-to-sue-freighters-owner-after-anchor-cut-skerra-power-cable</guid>
      <pubDate>Fri, 07 Mar 2025 16:35:00 GMT</pubDate>
      <category>energy</category>
      <description>Running the Skerra Isles on diesel generators costs 300,000 crowns a day. Corvgrid will claim it from the owner of the detained freighter, whose anchor cut the undersea electricity cable.</description>
    </item>
    <item>
      <title>Footplate Union calls 48-hour train strike over Sunday shifts</title>
      <link>https://crown-ledger.example/2025/03/footplate-union-calls-48-hour-train-strike-over-sunday-shifts</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/footplate-union-calls-48-hour-train-strike-over-sunday-shifts</guid>
      <pubDate>Wed, 05 Mar 2025 17:30:00 GMT</pubDate>
      <category>rail</category>
      <description>Compulsory Sunday shifts were rejected by four to one, and train drivers will strike from 17 March. Corvenna Rail expects to lose nine million crowns in fares over the 48 hours.</description>
    </item>
    <item>
      <title>Tessenby Central signal fault will cost Corvenna Rail 2m in refunds</title>
      <link>https://crown-ledger.example/2025/03/tessenby-central-signal-fault-will-cost-corvenna-rail-2m-in-refunds</link>
      <guid isPermaLink="true">https://crown-ledger.example/2025/03/tessenby-central-signal-fault-will-cost-corvenna-rail-2m-in-refunds</guid>
      <pubDate>Mon, 03 Mar 2025 15:45:00 GMT</pubDate>
      <category>rail</category>
      <description>Refunds are due to 40,000 passengers whose trains were delayed by the three-hour signal fault at Tessenby Central. The burnt-out relay behind it was 46 years old.</description>
    </item>
  </channel>
</rss>
