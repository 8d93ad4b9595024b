<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="nature" tilewidth="116" tileheight="162" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="nature/bush_1.png" width="60" height="50" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="12" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="nature/azalea_1.png" width="56" height="56" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="18" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="nature/hydrangea_1.png" width="60" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="nature/gorse_1.png" width="60" height="56" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="18" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="nature/sumac_1.png" width="64" height="50" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="12" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="nature/rock_1.png" width="48" height="44" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="6" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="nature/boulder_1.png" width="96" height="70" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="nature/river_rock_1.png" width="48" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="2" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="nature/reeds_1.png" width="60" height="66" />
  <animation>
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
 </tile>
 <tile id="33">
  <image source="nature/reeds_1-1.png" width="60" height="66" />
 </tile>
 <tile id="34">
  <image source="nature/reeds_1-2.png" width="60" height="66" />
 </tile>
 <tile id="35">
  <image source="nature/reeds_1-3.png" width="60" height="66" />
 </tile>
 <tile id="36">
  <image source="nature/rushes_1.png" width="48" height="60" />
  <animation>
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="39" duration="220" />
  </animation>
 </tile>
 <tile id="37">
  <image source="nature/rushes_1-1.png" width="48" height="60" />
 </tile>
 <tile id="38">
  <image source="nature/rushes_1-2.png" width="48" height="60" />
 </tile>
 <tile id="39">
  <image source="nature/rushes_1-3.png" width="48" height="60" />
 </tile>
 <tile id="40">
  <image source="nature/bush_2.png" width="60" height="50" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="12" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="nature/azalea_2.png" width="60" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="nature/hydrangea_2.png" width="60" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="nature/gorse_2.png" width="56" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="nature/sumac_2.png" width="56" height="48" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="10" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="nature/rock_2.png" width="56" height="42" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="4" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="nature/boulder_2.png" width="96" height="70" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="68">
  <image source="nature/river_rock_2.png" width="40" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="-2" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="72">
  <image source="nature/reeds_2.png" width="56" height="56" />
  <animation>
   <frame tileid="72" duration="220" />
   <frame tileid="73" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="75" duration="220" />
  </animation>
 </tile>
 <tile id="73">
  <image source="nature/reeds_2-1.png" width="56" height="56" />
 </tile>
 <tile id="74">
  <image source="nature/reeds_2-2.png" width="56" height="56" />
 </tile>
 <tile id="75">
  <image source="nature/reeds_2-3.png" width="56" height="56" />
 </tile>
 <tile id="76">
  <image source="nature/rushes_2.png" width="52" height="66" />
  <animation>
   <frame tileid="76" duration="220" />
   <frame tileid="77" duration="220" />
   <frame tileid="78" duration="220" />
   <frame tileid="79" duration="220" />
  </animation>
 </tile>
 <tile id="77">
  <image source="nature/rushes_2-1.png" width="52" height="66" />
 </tile>
 <tile id="78">
  <image source="nature/rushes_2-2.png" width="52" height="66" />
 </tile>
 <tile id="79">
  <image source="nature/rushes_2-3.png" width="52" height="66" />
 </tile>
 <tile id="80">
  <image source="nature/stump.png" width="48" height="40" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="2" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="84">
  <image source="nature/log.png" width="88" height="44" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="6" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="88">
  <image source="nature/toadstools.png" width="48" height="46" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <image source="nature/glowcaps.png" width="48" height="46" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="64" />
   <property name="light_x" type="int" value="24" />
   <property name="light_y" type="int" value="18" />
   <property name="light_colour" type="color" value="#ff7fe0e8" />
  </properties>
 </tile>
 <tile id="96">
  <image source="nature/crystals.png" width="52" height="58" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="96" />
   <property name="light_x" type="int" value="26" />
   <property name="light_y" type="int" value="24" />
   <property name="light_colour" type="color" value="#ff7fe0e8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="20" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="100">
  <image source="nature/lotus.png" width="36" height="34" />
  <properties>
   <property name="light" type="int" value="48" />
   <property name="light_x" type="int" value="18" />
   <property name="light_y" type="int" value="10" />
   <property name="light_colour" type="color" value="#ffffb0c8" />
  </properties>
 </tile>
 <tile id="104">
  <image source="nature/stepping_stone.png" width="48" height="36" />
 </tile>
 <tile id="108">
  <image source="nature/crag_1.png" width="108" height="128" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="90" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="112">
  <image source="nature/crag_2.png" width="116" height="162" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="124" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="116">
  <image source="nature/irises.png" width="44" height="46" />
 </tile>
 <tile id="120">
  <image source="nature/peonies.png" width="44" height="44" />
 </tile>
 <tile id="124">
  <image source="nature/marigolds.png" width="44" height="50" />
 </tile>
 <tile id="128">
  <image source="nature/asters.png" width="44" height="48" />
 </tile>
</tileset>
