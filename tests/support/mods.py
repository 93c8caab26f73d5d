"""Small StarCraft II layers, written for the tests."""

from command import FolderTest

CORE = """
<CUnit default="1"><LifeStart value="1"/><LifeMax value="1"/><Radius value="0.5"/>
  <PlaneArray index="Ground" value="1"/><Speed value="2"/>
  <AbilArray Link="move"/><AbilArray Link="attack"/></CUnit>
<CEffect default="1"><ValidatorArray value="##id##TargetFilters"/></CEffect>
<CWeaponLegacy default="1"><Effect value="##id##"/><Period value="1"/></CWeaponLegacy>
<CGame id="Dflt"/><CAbilMove id="move"/><CAbilAttack id="attack"/>
<CUnit id="Guard"><LifeStart value="40"/><LifeMax value="40"/>
  <WeaponArray Link="Sling"/><BehaviorArray Link="Forgotten"/></CUnit>
<CUnit id="Scout"><LifeStart value="25"/><LifeMax value="25"/><WeaponArray Link="Sling"/></CUnit>
<CWeaponLegacy id="Sling"><Range value="4"/><Period value="0.8608"/>
  <TargetFilters value="Ground;Hallucination"/></CWeaponLegacy>
<CEffectDamage id="Sling"><Amount value="6"/></CEffectDamage>
"""


def catalog(records):
    return f"<Catalog>{records}</Catalog>"


class ModTest(FolderTest):
    def layer(self, name, records):
        self.write(f"{name}/Base.SC2Data/GameData/UnitData.xml", catalog(records))
        return self.folder / name

    def core(self):
        return self.layer("core.sc2mod", CORE)

    def modded(self, records):
        """The layers of a mod over the core."""
        return [self.core(), self.layer("My.SC2Mod", records)]
