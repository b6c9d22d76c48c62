<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.hopwright.Hopwright.Editor" path="/app/hopwright/Hopwright/editor/">
    <key name="show-corridor" type="b"><default>true</default></key>
    <key name="show-route" type="b"><default>true</default></key>
    <key name="show-reach" type="b"><default>true</default></key>
    <key name="show-deaths" type="b"><default>false</default></key>
    <key name="show-trail" type="b"><default>true</default></key>
    <key name="show-hit-boxes" type="b"><default>false</default></key>
    <key name="show-rulers" type="b"><default>true</default></key>
    <key name="show-grid" type="b"><default>false</default></key>
    <key name="show-inspector" type="b"><default>true</default></key>
    <key name="snap-to-neighbours" type="b"><default>true</default></key>
    <key name="grid" type="i">
      <summary>Spacing of the grid in pixels; 1 is none</summary>
      <range min="1" max="1000"/>
      <default>10</default>
    </key>
    <key name="recent-files" type="aay">
      <summary>Paths of the levels last edited, the newest first</summary>
      <default>[]</default>
    </key>
  </schema>
</schemalist>
