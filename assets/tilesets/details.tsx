<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="details" tilewidth="48" tileheight="48" tilecount="47" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="details/daisies_1.png" width="48" height="48" />
 </tile>
 <tile id="4">
  <image source="details/daisies_2.png" width="48" height="48" />
 </tile>
 <tile id="8">
  <image source="details/daisies_3.png" width="48" height="48" />
 </tile>
 <tile id="12">
  <image source="details/poppies_1.png" width="48" height="48" />
 </tile>
 <tile id="16">
  <image source="details/poppies_2.png" width="48" height="48" />
 </tile>
 <tile id="20">
  <image source="details/poppies_3.png" width="48" height="48" />
 </tile>
 <tile id="24">
  <image source="details/bluebells_1.png" width="48" height="48" />
 </tile>
 <tile id="28">
  <image source="details/bluebells_2.png" width="48" height="48" />
 </tile>
 <tile id="32">
  <image source="details/bluebells_3.png" width="48" height="48" />
 </tile>
 <tile id="36">
  <image source="details/buttercups_1.png" width="48" height="48" />
 </tile>
 <tile id="40">
  <image source="details/buttercups_2.png" width="48" height="48" />
 </tile>
 <tile id="44">
  <image source="details/buttercups_3.png" width="48" height="48" />
 </tile>
 <tile id="48">
  <image source="details/heather_1.png" width="48" height="48" />
 </tile>
 <tile id="52">
  <image source="details/heather_2.png" width="48" height="48" />
 </tile>
 <tile id="56">
  <image source="details/heather_3.png" width="48" height="48" />
 </tile>
 <tile id="60">
  <image source="details/leaves_1.png" width="48" height="48" />
 </tile>
 <tile id="64">
  <image source="details/leaves_2.png" width="48" height="48" />
 </tile>
 <tile id="68">
  <image source="details/leaves_3.png" width="48" height="48" />
 </tile>
 <tile id="72">
  <image source="details/gold_leaves_1.png" width="48" height="48" />
 </tile>
 <tile id="76">
  <image source="details/gold_leaves_2.png" width="48" height="48" />
 </tile>
 <tile id="80">
  <image source="details/gold_leaves_3.png" width="48" height="48" />
 </tile>
 <tile id="84">
  <image source="details/petals_1.png" width="48" height="48" />
 </tile>
 <tile id="88">
  <image source="details/petals_2.png" width="48" height="48" />
 </tile>
 <tile id="92">
  <image source="details/petals_3.png" width="48" height="48" />
 </tile>
 <tile id="96">
  <image source="details/lilies_1.png" width="48" height="48" />
 </tile>
 <tile id="100">
  <image source="details/lilies_2.png" width="48" height="48" />
 </tile>
 <tile id="104">
  <image source="details/lilies_3.png" width="48" height="48" />
 </tile>
 <tile id="108">
  <image source="details/pebbles_1.png" width="48" height="48" />
 </tile>
 <tile id="112">
  <image source="details/pebbles_2.png" width="48" height="48" />
 </tile>
 <tile id="116">
  <image source="details/pebbles_3.png" width="48" height="48" />
 </tile>
 <tile id="120">
  <image source="details/grass_1.png" width="48" height="48" />
 </tile>
 <tile id="124">
  <image source="details/grass_2.png" width="48" height="48" />
 </tile>
 <tile id="128">
  <image source="details/grass_3.png" width="48" height="48" />
 </tile>
 <tile id="132">
  <image source="details/straw_1.png" width="48" height="48" />
 </tile>
 <tile id="136">
  <image source="details/straw_2.png" width="48" height="48" />
 </tile>
 <tile id="140">
  <image source="details/straw_3.png" width="48" height="48" />
 </tile>
 <tile id="144">
  <image source="details/reflection_1.png" width="48" height="48" />
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
  </animation>
 </tile>
 <tile id="145">
  <image source="details/reflection_1-1.png" width="48" height="48" />
 </tile>
 <tile id="146">
  <image source="details/reflection_1-2.png" width="48" height="48" />
 </tile>
 <tile id="147">
  <image source="details/reflection_1-3.png" width="48" height="48" />
 </tile>
 <tile id="148">
  <image source="details/reflection_2.png" width="48" height="48" />
  <animation>
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="149">
  <image source="details/reflection_2-1.png" width="48" height="48" />
 </tile>
 <tile id="150">
  <image source="details/reflection_2-2.png" width="48" height="48" />
 </tile>
 <tile id="151">
  <image source="details/reflection_2-3.png" width="48" height="48" />
 </tile>
 <tile id="152">
  <image source="details/ivy_1.png" width="48" height="48" />
 </tile>
 <tile id="156">
  <image source="details/ivy_2.png" width="48" height="48" />
 </tile>
 <tile id="160">
  <image source="details/ivy_3.png" width="48" height="48" />
 </tile>
</tileset>
