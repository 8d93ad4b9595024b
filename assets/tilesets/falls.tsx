<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="falls" tilewidth="48" tileheight="48" tilecount="64" columns="16">
 <image source="falls.png" width="768" height="192" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="16" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="48" duration="220" />
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="49" duration="220" />
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="50" duration="220" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3" duration="220" />
   <frame tileid="19" duration="220" />
   <frame tileid="35" duration="220" />
   <frame tileid="51" duration="220" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="220" />
   <frame tileid="20" duration="220" />
   <frame tileid="36" duration="220" />
   <frame tileid="52" duration="220" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5" duration="220" />
   <frame tileid="21" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="53" duration="220" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="6" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="54" duration="220" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="7" duration="220" />
   <frame tileid="23" duration="220" />
   <frame tileid="39" duration="220" />
   <frame tileid="55" duration="220" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="220" />
   <frame tileid="24" duration="220" />
   <frame tileid="40" duration="220" />
   <frame tileid="56" duration="220" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="9" duration="220" />
   <frame tileid="25" duration="220" />
   <frame tileid="41" duration="220" />
   <frame tileid="57" duration="220" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="10" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="42" duration="220" />
   <frame tileid="58" duration="220" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="43" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="44" duration="220" />
   <frame tileid="60" duration="220" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="13" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="61" duration="220" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="14" duration="220" />
   <frame tileid="30" duration="220" />
   <frame tileid="46" duration="220" />
   <frame tileid="62" duration="220" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="15" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="47" duration="220" />
   <frame tileid="63" duration="220" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="falls" type="corner" tile="15">
   <wangcolor name="falls" color="#f7b640" tile="15" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
