<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="hopwright">
  <schema id="app.hopwright.Hopwright" path="/app/hopwright/Hopwright/">
    <key name="volume" type="d">
      <range min="0" max="1"/>
      <default>0.8</default>
      <summary>Volume of sound effects</summary>
    </key>
    <key name="music" type="d">
      <range min="0" max="1"/>
      <default>0.6</default>
      <summary>Volume of the music</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether all sound is off</summary>
    </key>
    <key name="nickname" type="s">
      <default>""</default>
      <summary>The name that new records get</summary>
    </key>
    <key name="server" type="s">
      <default>""</default>
      <summary>The address of a records server</summary>
      <description>While it is empty, Hopwright uses no network.</description>
    </key>
    <key name="library-tab" type="s">
      <default>""</default>
      <summary>The tab on which the library opens</summary>
    </key>
    <key name="title-seen" type="b">
      <default>false</default>
      <summary>Whether the title animation has been shown</summary>
    </key>
  </schema>
</schemalist>
