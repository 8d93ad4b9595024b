<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village" tilewidth="268" tileheight="144" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="village/fence.png" width="60" height="44" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="6" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="village/side_fence.png" width="24" height="78" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-2" y="40" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="village/low_wall.png" width="60" height="46" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="village/well.png" width="96" height="88" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="50" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="village/bench.png" width="84" height="38" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="village/crate.png" width="44" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="village/crates.png" width="76" height="74" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="36" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="village/barrel.png" width="44" height="52" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="14" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="village/sacks.png" width="52" height="50" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="village/jars.png" width="52" height="52" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="40">
  <image source="village/baskets.png" width="52" height="40" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="2" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="village/woodpile.png" width="52" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="village/cart.png" width="108" height="68" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="30" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="village/haystack.png" width="68" height="66" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="28" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="village/cabbages.png" width="56" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="8" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="village/pumpkins.png" width="56" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="8" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="village/fruit_stall.png" width="172" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="86" />
   <property name="light_y" type="int" value="86" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="84" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="68">
  <image source="village/dumpling_stall.png" width="172" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="86" />
   <property name="light_y" type="int" value="86" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="84" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="72">
  <image source="village/pottery_stall.png" width="172" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="86" />
   <property name="light_y" type="int" value="86" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="84" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="76">
  <image source="village/lantern_stall.png" width="172" height="122" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="150" />
   <property name="light_x" type="int" value="86" />
   <property name="light_y" type="int" value="86" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="84" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="village/parasol_1.png" width="108" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="96" />
   <property name="light_x" type="int" value="38" />
   <property name="light_y" type="int" value="58" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="84">
  <image source="village/parasol_2.png" width="108" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="96" />
   <property name="light_x" type="int" value="38" />
   <property name="light_y" type="int" value="58" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="62" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="88">
  <image source="village/gate.png" width="268" height="138" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="160" />
   <property name="light_x" type="int" value="134" />
   <property name="light_y" type="int" value="76" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="48" y="100" width="28" height="28" />
   <object id="2" x="192" y="100" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="92">
  <image source="village/bell_frame.png" width="112" height="94" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="56" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="96">
  <image source="village/statue.png" width="48" height="70" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="100">
  <image source="village/drum.png" width="64" height="72" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="34" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="104">
  <image source="village/scarecrow.png" width="76" height="82" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="44" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="108">
  <image source="village/cairn.png" width="40" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="112">
  <image source="village/bunting.png" width="240" height="114" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="76" width="28" height="28" />
   <object id="2" x="202" y="76" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="116">
  <image source="village/washing.png" width="180" height="82" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="44" width="172" height="28" />
  </objectgroup>
 </tile>
 <tile id="120">
  <image source="village/kite_1.png" width="140" height="144" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="106" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="120" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
  </animation>
 </tile>
 <tile id="121">
  <image source="village/kite_1-1.png" width="140" height="144" />
 </tile>
 <tile id="122">
  <image source="village/kite_1-2.png" width="140" height="144" />
 </tile>
 <tile id="123">
  <image source="village/kite_1-3.png" width="140" height="144" />
 </tile>
 <tile id="124">
  <image source="village/banner_1.png" width="80" height="106" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="68" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="124" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="126" duration="220" />
   <frame tileid="127" duration="220" />
  </animation>
 </tile>
 <tile id="125">
  <image source="village/banner_1-1.png" width="80" height="106" />
 </tile>
 <tile id="126">
  <image source="village/banner_1-2.png" width="80" height="106" />
 </tile>
 <tile id="127">
  <image source="village/banner_1-3.png" width="80" height="106" />
 </tile>
 <tile id="128">
  <image source="village/kite_2.png" width="140" height="144" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="106" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="128" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="131" duration="220" />
  </animation>
 </tile>
 <tile id="129">
  <image source="village/kite_2-1.png" width="140" height="144" />
 </tile>
 <tile id="130">
  <image source="village/kite_2-2.png" width="140" height="144" />
 </tile>
 <tile id="131">
  <image source="village/kite_2-3.png" width="140" height="144" />
 </tile>
 <tile id="132">
  <image source="village/banner_2.png" width="80" height="106" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="68" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
  </animation>
 </tile>
 <tile id="133">
  <image source="village/banner_2-1.png" width="80" height="106" />
 </tile>
 <tile id="134">
  <image source="village/banner_2-2.png" width="80" height="106" />
 </tile>
 <tile id="135">
  <image source="village/banner_2-3.png" width="80" height="106" />
 </tile>
</tileset>
