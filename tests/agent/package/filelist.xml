<?xml version="1.0" encoding="utf-8"?>
<contentpackage name="Simulated players" modversion="1" corepackage="False" gameversion="1.11.5.0">
  <Afflictions file="%ModDir%/Afflictions.xml" />
  <Missions file="%ModDir%/Missions.xml" />
  <RandomEvents file="%ModDir%/Events.xml" />
  <Talents file="%ModDir%/Talents.xml" />
</contentpackage>
