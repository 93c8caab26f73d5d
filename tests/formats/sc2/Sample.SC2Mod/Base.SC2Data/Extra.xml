<Catalog>
  <CRequirement id="Trained"><NodeArray index="Use" Link="Either"/></CRequirement>
  <CRequirementOr id="Either"><OperandArray value="HasDrill"/><OperandArray value="Few"/></CRequirementOr>
  <CRequirementCountUpgrade id="HasDrill"><Count Link="Drill" State="CompleteOnly"/></CRequirementCountUpgrade>
  <CRequirementLT id="Few"><OperandArray value="HasDrill"/><OperandArray value="Two"/></CRequirementLT>
  <CRequirementConst id="Two"><Value value="2"/></CRequirementConst>
  <CUpgrade id="Drill">
    <EffectArray Reference="Effect,Blast,Amount" Value="2"/>
    <EffectArray Reference="Effect,Blast,AreaArray[0].Radius" Value="2" Operation="Multiply"/>
    <EffectArray Reference="Unit,Piper,Attributes[Light]" Value="0" Operation="Set"/>
    <EffectArray Reference="Weapon,Horn,TargetFilters" Value="Ground;Dead" Operation="Set"/>
  </CUpgrade>
</Catalog>
