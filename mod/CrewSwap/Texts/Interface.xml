<?xml version="1.0" encoding="utf-8"?>
<infotexts language="English" nowhitespace="false" translatedname="English">
  <crewswap.switch.asked>Switching to [name]...</crewswap.switch.asked>
  <crewswap.row.you>you</crewswap.row.you>
  <crewswap.row.home>home</crewswap.row.home>
  <crewswap.row.locked>locked</crewswap.row.locked>
  <crewswap.row.take>Click to switch.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: go home. Alt+[previous]: go back.</crewswap.row.keys>
  <crewswap.offer.question>Make [name] your own character for good? This cannot be undone.</crewswap.offer.question>
</infotexts>
