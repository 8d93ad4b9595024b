<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lamps" tilewidth="240" tileheight="160" tilecount="30" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="lamps/lamp.png" width="72" height="94" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="50" />
   <property name="light_y" type="int" value="44" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="22" y="56" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="lamps/red_lamp.png" width="72" height="94" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="50" />
   <property name="light_y" type="int" value="44" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="22" y="56" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="lamps/dark_lamp.png" width="72" height="94" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="22" y="56" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="lamps/pier_lamp.png" width="52" height="86" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="26" />
   <property name="light_y" type="int" value="34" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="48" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="lamps/stone_lantern.png" width="56" height="78" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="110" />
   <property name="light_x" type="int" value="28" />
   <property name="light_y" type="int" value="40" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="40" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="lamps/dark_stone_lantern.png" width="56" height="78" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="40" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="lamps/lantern_string.png" width="240" height="114" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="180" />
   <property name="light_x" type="int" value="120" />
   <property name="light_y" type="int" value="56" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="76" width="28" height="28" />
   <object id="2" x="202" y="76" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="lamps/short_string.png" width="192" height="114" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="96" />
   <property name="light_y" type="int" value="56" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="76" width="28" height="28" />
   <object id="2" x="154" y="76" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="lamps/brazier.png" width="48" height="70" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="24" />
   <property name="light_y" type="int" value="28" />
   <property name="light_colour" type="color" value="#ffff9550" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
 </tile>
 <tile id="33">
  <image source="lamps/brazier-1.png" width="48" height="70" />
 </tile>
 <tile id="34">
  <image source="lamps/brazier-2.png" width="48" height="70" />
 </tile>
 <tile id="35">
  <image source="lamps/brazier-3.png" width="48" height="70" />
 </tile>
 <tile id="36">
  <image source="lamps/campfire.png" width="52" height="52" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="170" />
   <property name="light_x" type="int" value="26" />
   <property name="light_y" type="int" value="26" />
   <property name="light_colour" type="color" value="#ffff9550" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="39" duration="220" />
  </animation>
 </tile>
 <tile id="37">
  <image source="lamps/campfire-1.png" width="52" height="52" />
 </tile>
 <tile id="38">
  <image source="lamps/campfire-2.png" width="52" height="52" />
 </tile>
 <tile id="39">
  <image source="lamps/campfire-3.png" width="52" height="52" />
 </tile>
 <tile id="40">
  <image source="lamps/floating_lantern_1.png" width="44" height="40" />
  <properties>
   <property name="light" type="int" value="64" />
   <property name="light_x" type="int" value="22" />
   <property name="light_y" type="int" value="16" />
  </properties>
  <animation>
   <frame tileid="40" duration="220" />
   <frame tileid="41" duration="220" />
   <frame tileid="42" duration="220" />
   <frame tileid="43" duration="220" />
  </animation>
 </tile>
 <tile id="41">
  <image source="lamps/floating_lantern_1-1.png" width="44" height="40" />
 </tile>
 <tile id="42">
  <image source="lamps/floating_lantern_1-2.png" width="44" height="40" />
 </tile>
 <tile id="43">
  <image source="lamps/floating_lantern_1-3.png" width="44" height="40" />
 </tile>
 <tile id="44">
  <image source="lamps/floating_lantern_2.png" width="44" height="40" />
  <properties>
   <property name="light" type="int" value="64" />
   <property name="light_x" type="int" value="22" />
   <property name="light_y" type="int" value="16" />
  </properties>
  <animation>
   <frame tileid="44" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="46" duration="220" />
   <frame tileid="47" duration="220" />
  </animation>
 </tile>
 <tile id="45">
  <image source="lamps/floating_lantern_2-1.png" width="44" height="40" />
 </tile>
 <tile id="46">
  <image source="lamps/floating_lantern_2-2.png" width="44" height="40" />
 </tile>
 <tile id="47">
  <image source="lamps/floating_lantern_2-3.png" width="44" height="40" />
 </tile>
 <tile id="48">
  <image source="lamps/votives.png" width="44" height="46" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="96" />
   <property name="light_x" type="int" value="22" />
   <property name="light_y" type="int" value="16" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="lamps/cold_beacon.png" width="116" height="160" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="122" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="lamps/smoke.png" width="56" height="72" />
  <animation>
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
 <tile id="57">
  <image source="lamps/smoke-1.png" width="56" height="72" />
 </tile>
 <tile id="58">
  <image source="lamps/smoke-2.png" width="56" height="72" />
 </tile>
 <tile id="59">
  <image source="lamps/smoke-3.png" width="56" height="72" />
 </tile>
</tileset>
