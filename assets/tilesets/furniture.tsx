<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="204" tileheight="142" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="furniture/candle_shelves.png" width="124" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="110" />
   <property name="light_x" type="int" value="62" />
   <property name="light_y" type="int" value="46" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="62" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="furniture/bookcase.png" width="124" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="62" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="furniture/pantry.png" width="124" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="62" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="furniture/hearth.png" width="116" height="128" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="200" />
   <property name="light_x" type="int" value="58" />
   <property name="light_y" type="int" value="110" />
   <property name="light_colour" type="color" value="#ffff9550" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="90" width="76" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
  </animation>
 </tile>
 <tile id="13">
  <image source="furniture/hearth-1.png" width="116" height="128" />
 </tile>
 <tile id="14">
  <image source="furniture/hearth-2.png" width="116" height="128" />
 </tile>
 <tile id="15">
  <image source="furniture/hearth-3.png" width="116" height="128" />
 </tile>
 <tile id="16">
  <image source="furniture/forge.png" width="116" height="128" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="200" />
   <property name="light_x" type="int" value="58" />
   <property name="light_y" type="int" value="110" />
   <property name="light_colour" type="color" value="#ffff9550" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="90" width="76" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="17">
  <image source="furniture/forge-1.png" width="116" height="128" />
 </tile>
 <tile id="18">
  <image source="furniture/forge-2.png" width="116" height="128" />
 </tile>
 <tile id="19">
  <image source="furniture/forge-3.png" width="116" height="128" />
 </tile>
 <tile id="20">
  <image source="furniture/bed.png" width="64" height="100" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="14" width="28" height="76" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="furniture/counter.png" width="160" height="58" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="128" />
   <property name="light_y" type="int" value="12" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="20" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="furniture/table.png" width="92" height="54" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="120" />
   <property name="light_x" type="int" value="50" />
   <property name="light_y" type="int" value="12" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="furniture/stool.png" width="36" height="38" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="furniture/cushion.png" width="40" height="32" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <image source="furniture/dipping_rack.png" width="108" height="68" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="30" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="furniture/wax_vat.png" width="56" height="62" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="80" />
   <property name="light_x" type="int" value="28" />
   <property name="light_y" type="int" value="24" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="24" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="furniture/water_butt.png" width="56" height="62" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="24" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="furniture/anvil.png" width="68" height="50" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="12" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="furniture/millstone.png" width="96" height="110" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="24" width="76" height="76" />
  </objectgroup>
  <animation>
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
 <tile id="57">
  <image source="furniture/millstone-1.png" width="96" height="110" />
 </tile>
 <tile id="58">
  <image source="furniture/millstone-2.png" width="96" height="110" />
 </tile>
 <tile id="59">
  <image source="furniture/millstone-3.png" width="96" height="110" />
 </tile>
 <tile id="60">
  <image source="furniture/great_bell.png" width="204" height="142" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="40" y="104" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="furniture/altar.png" width="148" height="124" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="190" />
   <property name="light_x" type="int" value="74" />
   <property name="light_y" type="int" value="72" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="86" width="124" height="28" />
  </objectgroup>
 </tile>
 <tile id="68">
  <image source="furniture/screen.png" width="116" height="76" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="38" width="76" height="28" />
  </objectgroup>
 </tile>
 <tile id="72">
  <image source="furniture/cat.png" width="48" height="38" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="28" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="72" duration="220" />
   <frame tileid="73" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="75" duration="220" />
  </animation>
 </tile>
 <tile id="73">
  <image source="furniture/cat-1.png" width="48" height="38" />
 </tile>
 <tile id="74">
  <image source="furniture/cat-2.png" width="48" height="38" />
 </tile>
 <tile id="75">
  <image source="furniture/cat-3.png" width="48" height="38" />
 </tile>
 <tile id="76">
  <image source="furniture/potted_plant.png" width="52" height="66" />
  <properties>
   <property name="shadow" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="28" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="furniture/floor_lamp.png" width="40" height="60" />
  <properties>
   <property name="shadow" type="bool" value="true" />
   <property name="light" type="int" value="140" />
   <property name="light_x" type="int" value="20" />
   <property name="light_y" type="int" value="22" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="22" width="28" height="28" />
  </objectgroup>
 </tile>
 <tile id="84">
  <image source="furniture/wall_cogs.png" width="108" height="104" />
  <animation>
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="87" duration="220" />
  </animation>
 </tile>
 <tile id="85">
  <image source="furniture/wall_cogs-1.png" width="108" height="104" />
 </tile>
 <tile id="86">
  <image source="furniture/wall_cogs-2.png" width="108" height="104" />
 </tile>
 <tile id="87">
  <image source="furniture/wall_cogs-3.png" width="108" height="104" />
 </tile>
 <tile id="88">
  <image source="furniture/wall_window.png" width="56" height="84" />
 </tile>
 <tile id="92">
  <image source="furniture/wall_scroll.png" width="32" height="88" />
 </tile>
 <tile id="96">
  <image source="furniture/wall_tools.png" width="84" height="82" />
 </tile>
 <tile id="100">
  <image source="furniture/wall_herbs.png" width="80" height="82" />
 </tile>
 <tile id="104">
  <image source="furniture/wall_bells.png" width="88" height="86" />
 </tile>
 <tile id="108">
  <image source="furniture/wall_kite.png" width="40" height="86" />
 </tile>
 <tile id="112">
  <image source="furniture/wall_lanterns.png" width="92" height="86" />
  <properties>
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="46" />
   <property name="light_y" type="int" value="38" />
  </properties>
 </tile>
 <tile id="116">
  <image source="furniture/wall_lamp.png" width="36" height="80" />
  <properties>
   <property name="light" type="int" value="130" />
   <property name="light_x" type="int" value="18" />
   <property name="light_y" type="int" value="32" />
  </properties>
 </tile>
</tileset>
