<?xml version="1.0" encoding="utf-8"?>
<Randomevents>
  <EventPrefabs>
    <ScriptedEvent identifier="testconversation" commonness="0">
      <ConversationAction text="Well?">
        <Option text="Yes." />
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
    <TraitorEvent identifier="testplot" commonness="0" dangerlevel="1">
      <WaitAction time="3600" />
    </TraitorEvent>
  </EventPrefabs>
</Randomevents>
