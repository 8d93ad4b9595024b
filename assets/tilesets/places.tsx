<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="places" tilewidth="188" tileheight="172" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="places/brick_archway.png" width="176" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="88" />
   <property name="light_y" type="int" value="58" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="14" width="124" height="28" />
   <object id="2" x="26" y="62" width="28" height="28" />
   <object id="3" x="122" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="places/reed_archway.png" width="176" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="88" />
   <property name="light_y" type="int" value="58" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="14" width="124" height="28" />
   <object id="2" x="26" y="62" width="28" height="28" />
   <object id="3" x="122" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="places/slate_archway.png" width="176" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="88" />
   <property name="light_y" type="int" value="58" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="14" width="124" height="28" />
   <object id="2" x="26" y="62" width="28" height="28" />
   <object id="3" x="122" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="places/marble_archway.png" width="176" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="88" />
   <property name="light_y" type="int" value="58" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="14" width="124" height="28" />
   <object id="2" x="26" y="62" width="28" height="28" />
   <object id="3" x="122" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="places/pillar.png" width="56" height="56" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="18" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="places/crucible.png" width="116" height="98" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="220" />
   <property name="light_x" type="int" value="58" />
   <property name="light_y" type="int" value="36" />
   <property name="light_colour" type="color" value="#ffff9550" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="60" width="76" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
  </animation>
 </tile>
 <tile id="21">
  <image source="places/crucible-1.png" width="116" height="98" />
 </tile>
 <tile id="22">
  <image source="places/crucible-2.png" width="116" height="98" />
 </tile>
 <tile id="23">
  <image source="places/crucible-3.png" width="116" height="98" />
 </tile>
 <tile id="24">
  <image source="places/drowned_bell.png" width="100" height="84" />
 </tile>
 <tile id="28">
  <image source="places/wind_pump.png" width="188" height="172" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="80" y="134" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
  </animation>
 </tile>
 <tile id="29">
  <image source="places/wind_pump-1.png" width="188" height="172" />
 </tile>
 <tile id="30">
  <image source="places/wind_pump-2.png" width="188" height="172" />
 </tile>
 <tile id="31">
  <image source="places/wind_pump-3.png" width="188" height="172" />
 </tile>
</tileset>
