<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="buildings" tilewidth="356" tileheight="280" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="buildings/red_cottage.png" width="204" height="174" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="102" />
   <property name="light_y" type="int" value="136" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="88" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="buildings/red_gable.png" width="192" height="176" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="96" />
   <property name="light_y" type="int" value="138" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="90" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="buildings/red_town_house.png" width="252" height="212" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="170" />
   <property name="light_x" type="int" value="126" />
   <property name="light_y" type="int" value="158" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="78" width="172" height="124" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="buildings/blue_cottage.png" width="204" height="174" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="102" />
   <property name="light_y" type="int" value="136" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="88" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="buildings/blue_gable.png" width="192" height="176" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="96" />
   <property name="light_y" type="int" value="138" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="90" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="buildings/blue_town_house.png" width="252" height="212" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="170" />
   <property name="light_x" type="int" value="126" />
   <property name="light_y" type="int" value="158" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="78" width="172" height="124" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="buildings/green_cottage.png" width="204" height="174" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="102" />
   <property name="light_y" type="int" value="136" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="88" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="buildings/green_gable.png" width="192" height="176" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="96" />
   <property name="light_y" type="int" value="138" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="90" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="buildings/green_town_house.png" width="252" height="212" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="170" />
   <property name="light_x" type="int" value="126" />
   <property name="light_y" type="int" value="158" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="78" width="172" height="124" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="buildings/thatched_cottage.png" width="192" height="174" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="96" />
   <property name="light_y" type="int" value="136" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="88" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="40">
  <image source="buildings/stilt_hut.png" width="180" height="172" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="110" />
   <property name="light_y" type="int" value="118" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="28" y="86" width="124" height="76" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="buildings/chandlery.png" width="300" height="200" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="210" />
   <property name="light_x" type="int" value="150" />
   <property name="light_y" type="int" value="156" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="66" width="220" height="124" />
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="buildings/smithy.png" width="300" height="186" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="210" />
   <property name="light_x" type="int" value="122" />
   <property name="light_y" type="int" value="148" />
   <property name="light_colour" type="color" value="#ffff9550" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="52" width="220" height="124" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="buildings/mill.png" width="296" height="196" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="210" />
   <property name="light_x" type="int" value="148" />
   <property name="light_y" type="int" value="148" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="38" y="62" width="220" height="124" />
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="buildings/belfry.png" width="276" height="280" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="220" />
   <property name="light_x" type="int" value="138" />
   <property name="light_y" type="int" value="198" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="28" y="146" width="220" height="124" />
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="buildings/shrine.png" width="356" height="238" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="250" />
   <property name="light_x" type="int" value="178" />
   <property name="light_y" type="int" value="180" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="104" width="316" height="124" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="buildings/wayside_shrine.png" width="84" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="96" />
   <property name="light_x" type="int" value="42" />
   <property name="light_y" type="int" value="66" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="28" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="68">
  <image source="buildings/pavilion.png" width="196" height="162" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="98" />
   <property name="light_y" type="int" value="110" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="36" y="76" width="124" height="76" />
  </objectgroup>
 </tile>
</tileset>
