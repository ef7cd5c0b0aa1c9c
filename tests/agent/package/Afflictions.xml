<?xml version="1.0" encoding="utf-8"?>
<!-- Neither heals by itself, and no medicine helps, so the crew's doctor cannot change a scenario. -->
<Afflictions>
  <Affliction name="Test sleep" identifier="testsleep" description="-" type="testsleep" limbspecific="false" maxstrength="100">
    <Effect minstrength="0" maxstrength="100" multiplybymaxvitality="true" minvitalitydecrease="1.05" maxvitalitydecrease="1.05" />
  </Affliction>
  <Affliction name="Test scratch" identifier="testscratch" description="-" type="testscratch" limbspecific="false" maxstrength="100" />
</Afflictions>
