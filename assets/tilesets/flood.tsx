<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="flood" tilewidth="48" tileheight="48" tilecount="256" columns="16">
 <image source="flood.png" width="768" height="768" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="64" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="192" duration="220" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="212" duration="220" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="22" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="214" duration="220" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="23" duration="220" />
   <frame tileid="87" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="215" duration="220" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="216" duration="220" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="26" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="154" duration="220" />
   <frame tileid="218" duration="220" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="27" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="155" duration="220" />
   <frame tileid="219" duration="220" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="28" duration="220" />
   <frame tileid="92" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="220" duration="220" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="29" duration="220" />
   <frame tileid="93" duration="220" />
   <frame tileid="157" duration="220" />
   <frame tileid="221" duration="220" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="30" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="222" duration="220" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="31" duration="220" />
   <frame tileid="95" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="223" duration="220" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="48" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="176" duration="220" />
   <frame tileid="240" duration="220" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="flood" type="corner" tile="15">
   <wangcolor name="flood" color="#f7b640" tile="15" probability="1" />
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
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
