<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="riverside" tilewidth="204" tileheight="124" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="riverside/rowing_boat.png" width="116" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="20" y="4" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="riverside/sampan_1.png" width="164" height="74" />
  <properties>
   <property name="light" type="int" value="110" />
   <property name="light_x" type="int" value="138" />
   <property name="light_y" type="int" value="28" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="36" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="riverside/sampan_2.png" width="164" height="74" />
  <properties>
   <property name="light" type="int" value="110" />
   <property name="light_x" type="int" value="138" />
   <property name="light_y" type="int" value="28" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="36" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="riverside/barge.png" width="176" height="74" />
  <properties>
   <property name="light" type="int" value="110" />
   <property name="light_x" type="int" value="36" />
   <property name="light_y" type="int" value="24" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="36" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="riverside/mooring.png" width="36" height="50" />
 </tile>
 <tile id="20">
  <image source="riverside/net_rack.png" width="112" height="70" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="32" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="riverside/fish_rack.png" width="104" height="64" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="26" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="riverside/egret.png" width="52" height="66" />
 </tile>
 <tile id="32">
  <image source="riverside/ducks.png" width="80" height="38" />
  <animation>
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
 </tile>
 <tile id="33">
  <image source="riverside/ducks-1.png" width="80" height="38" />
 </tile>
 <tile id="34">
  <image source="riverside/ducks-2.png" width="80" height="38" />
 </tile>
 <tile id="35">
  <image source="riverside/ducks-3.png" width="80" height="38" />
 </tile>
 <tile id="36">
  <image source="riverside/mill_wheel.png" width="128" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="86" width="124" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="39" duration="220" />
  </animation>
 </tile>
 <tile id="37">
  <image source="riverside/mill_wheel-1.png" width="128" height="124" />
 </tile>
 <tile id="38">
  <image source="riverside/mill_wheel-2.png" width="128" height="124" />
 </tile>
 <tile id="39">
  <image source="riverside/mill_wheel-3.png" width="128" height="124" />
 </tile>
 <tile id="40">
  <image source="riverside/railing.png" width="108" height="40" />
 </tile>
 <tile id="44">
  <image source="riverside/long_railing.png" width="204" height="40" />
 </tile>
</tileset>
