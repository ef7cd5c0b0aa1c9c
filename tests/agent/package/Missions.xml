<?xml version="1.0" encoding="utf-8"?>
<!-- A GoTo mission is complete at any outpost. -->
<Missions>
  <GoToMission name="Test" identifier="testmission" type="GoTo" commonness="0" reward="1000" />
</Missions>
