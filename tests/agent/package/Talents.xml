<?xml version="1.0" encoding="utf-8"?>
<Talents>
  <Talent identifier="testrecipe">
    <AddedRecipe itemidentifier="heavywrench" />
  </Talent>
  <Talent identifier="testroundend">
    <AbilityGroupEffect abilityeffecttype="OnRoundEnd">
      <Abilities>
        <CharacterAbilityGiveExperience amount="7" />
      </Abilities>
    </AbilityGroupEffect>
  </Talent>
</Talents>
