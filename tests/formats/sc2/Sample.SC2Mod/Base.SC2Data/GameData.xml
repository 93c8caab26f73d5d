<Includes>
  <Catalog path="Extra.xml"/>
</Includes>
