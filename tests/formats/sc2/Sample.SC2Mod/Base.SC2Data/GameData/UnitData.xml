<?xml version="1.0" encoding="utf-8"?>
<Catalog>
  <const id="$Base" value="20"/>
  <const id="$Life" value="+($Base *(2 5))" evaluateAsExpression="1"/>
  <const id="Ground" path="CUnit.Collide.index" value="Land2"/>
  <SCost><Cooldown Link="Abil/##id##"/></SCost>
  <CUnit default="1" id="Player">
    <?token id="instrument" value="Horn"?>
    <LifeStart value="$Life"/><LifeMax value="$Life"/><Speed value="2"/><Radius value="0.5"/>
    <PlaneArray index="Ground" value="1"/><Collide index="Ground" value="1"/>
    <Attributes index="Light" value="1"/>
    <WeaponArray Link="##instrument##"/>
    <AbilArray Link="move"/><AbilArray Link="attack"/><AbilArray Link="March"/>
  </CUnit>
  <CUnit id="Piper" parent="Player">
    <CardLayouts><LayoutButtons AbilCmd="March,Execute"/></CardLayouts>
  </CUnit>
  <CUnit id="Drummer" parent="Player"><AbilArray index="2" removed="1"/><Food value="-1"/></CUnit>
  <CWeaponLegacy id="Horn">
    <Effect value="Notes"/><Range value="4"/><Period value="1"/>
    <TargetFilters value="Ground,Visible;Missile,Dead"/>
  </CWeaponLegacy>
  <CEffectCreatePersistent id="Notes">
    <PeriodCount value="2"/><PeriodicPeriodArray value="0.25"/>
    <PeriodicEffectArray value="Blast"/><PeriodicOffsetArray value="0,-1,0"/>
  </CEffectCreatePersistent>
  <CEffectDamage id="Blast">
    <Amount value="4"/><AttributeBonus index="Light" value="1"/>
    <AreaArray Radius="1.5" Fraction="0.5"/><ImpactLocation Value="TargetPoint"/>
  </CEffectDamage>
  <CAbilEffectInstant id="March">
    <Effect value="Hasten"/><Flags index="AutoCast" value="1"/>
    <Cost><Cooldown TimeUse="5"/></Cost>
    <CmdButtonArray index="Execute" Requirements="Trained"/>
  </CAbilEffectInstant>
  <CEffectApplyBehavior id="Hasten"><Behavior value="Quick"/><WhichUnit Value="Caster"/></CEffectApplyBehavior>
  <CBehaviorBuff id="Quick"><Duration value="3"/><Modification MoveSpeedMultiplier="1.5"/></CBehaviorBuff>
</Catalog>
