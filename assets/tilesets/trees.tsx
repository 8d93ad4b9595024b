<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="280" tileheight="200" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="trees/oak_1.png" width="136" height="128" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="54" y="90" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="trees/pine_1.png" width="100" height="148" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="36" y="110" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="trees/maple_1.png" width="112" height="120" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="42" y="82" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="trees/blossom_1.png" width="140" height="120" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="56" y="82" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="trees/oak_2.png" width="112" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="42" y="84" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="trees/pine_2.png" width="96" height="146" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="108" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="trees/maple_2.png" width="132" height="126" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="52" y="88" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="trees/blossom_2.png" width="120" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="46" y="84" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="trees/oak_3.png" width="124" height="124" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="48" y="86" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="trees/pine_3.png" width="92" height="136" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="32" y="98" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="40">
  <image source="trees/maple_3.png" width="124" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="48" y="84" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="trees/blossom_3.png" width="140" height="124" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="56" y="86" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="trees/ginkgo_1.png" width="116" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="44" y="84" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="trees/birch_1.png" width="92" height="134" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="32" y="96" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="trees/willow_1.png" width="132" height="124" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="52" y="86" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="trees/bamboo_1.png" width="120" height="130" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="46" y="92" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="trees/snag_1.png" width="112" height="96" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="42" y="58" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="68">
  <image source="trees/ginkgo_2.png" width="92" height="132" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="32" y="94" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="72">
  <image source="trees/birch_2.png" width="96" height="132" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="94" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="76">
  <image source="trees/willow_2.png" width="132" height="126" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="52" y="88" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="trees/bamboo_2.png" width="132" height="128" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="52" y="90" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="84">
  <image source="trees/snag_2.png" width="100" height="98" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="36" y="60" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="88">
  <image source="trees/elder_oak.png" width="280" height="198" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="78" y="160" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="92">
  <image source="trees/elder_blossom.png" width="272" height="200" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="74" y="162" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="96">
  <image source="trees/elder_ginkgo.png" width="280" height="200" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="78" y="162" width="124" height="28" />
  </objectgroup>
 </tile>
</tileset>
