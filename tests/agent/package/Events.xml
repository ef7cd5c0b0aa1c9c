<?xml version="1.0" encoding="utf-8"?>
<Randomevents>
  <EventPrefabs>
    <ScriptedEvent identifier="testconversation" commonness="0">
      <ConversationAction text="Well?">
        <Option text="Yes." endconversation="true" />
      </ConversationAction>
    </ScriptedEvent>
    <ScriptedEvent identifier="testtoll" commonness="0">
      <WaitAction time="20" />
      <CheckMoneyAction targettag="hero" amount="50">
        <Success>
          <MoneyAction targettag="hero" amount="-50" />
        </Success>
      </CheckMoneyAction>
    </ScriptedEvent>
    <ScriptedEvent identifier="testerrand" commonness="0">
      <TagAction criteria="player" tag="player" />
      <SpawnAction npcsetidentifier="outpostnpcs1" npcidentifier="commoner" targettag="giver" spawnlocation="Outpost" targetmoduletags="crewmodule" />
      <TriggerAction target1tag="giver" target2tag="player" applytotarget2="runner" waitforinteraction="true" />
      <TriggerAction target1tag="giver" target2tag="runner" waitforinteraction="true" />
      <ConversationAction targettag="runner" text="Back already?">
        <Option text="Yes." />
      </ConversationAction>
    </ScriptedEvent>
    <TraitorEvent identifier="testplot" commonness="0" dangerlevel="1">
      <WaitAction time="3600" />
    </TraitorEvent>
  </EventPrefabs>
</Randomevents>
