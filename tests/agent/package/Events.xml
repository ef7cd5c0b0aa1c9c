<?xml version="1.0" encoding="utf-8"?>
<Randomevents>
  <EventPrefabs>
    <ScriptedEvent identifier="testconversation" commonness="0">
      <ConversationAction text="Well?">
        <Option text="Yes." />
      </ConversationAction>
    </ScriptedEvent>
  </EventPrefabs>
</Randomevents>
