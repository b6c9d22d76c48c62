<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/hopwright/Hopwright">
    <file>editor/editor.css</file>
    <file preprocess="xml-stripblanks">editor/badge.ui</file>
    <file preprocess="xml-stripblanks">editor/command-palette.ui</file>
    <file preprocess="xml-stripblanks">editor/editor.ui</file>
    <file preprocess="xml-stripblanks">editor/inspector.ui</file>
    <file preprocess="xml-stripblanks">editor/level-panel.ui</file>
    <file preprocess="xml-stripblanks">editor/maze-panel.ui</file>
    <file preprocess="xml-stripblanks">editor/number-row.ui</file>
    <file preprocess="xml-stripblanks">editor/palette-row.ui</file>
    <file preprocess="xml-stripblanks">editor/problem-row.ui</file>
    <file preprocess="xml-stripblanks">editor/problems.ui</file>
    <file preprocess="xml-stripblanks">editor/stamp-row.ui</file>
    <file preprocess="xml-stripblanks">editor/timeline.ui</file>
    <file preprocess="xml-stripblanks">editor/welcome.ui</file>
    <file>style.css</file>
    <file>dark.css</file>
    <file>play/play.css</file>
    <file preprocess="xml-stripblanks">faults-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">arcade/arcade.ui</file>
    <file preprocess="xml-stripblanks">arcade/card.ui</file>
    <file preprocess="xml-stripblanks">arcade/endless-view.ui</file>
    <file preprocess="xml-stripblanks">arcade/help-page.ui</file>
    <file preprocess="xml-stripblanks">arcade/level-page.ui</file>
    <file preprocess="xml-stripblanks">arcade/library-page.ui</file>
    <file preprocess="xml-stripblanks">arcade/own-view.ui</file>
    <file preprocess="xml-stripblanks">arcade/pack-editor.ui</file>
    <file preprocess="xml-stripblanks">arcade/pack-view.ui</file>
    <file preprocess="xml-stripblanks">arcade/record-row.ui</file>
    <file preprocess="xml-stripblanks">arcade/record-table.ui</file>
    <file preprocess="xml-stripblanks">arcade/results.ui</file>
    <file preprocess="xml-stripblanks">arcade/verdict.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file>arcade/arcade.css</file>
    <file>online/online.css</file>
    <file preprocess="xml-stripblanks">online/offer-row.ui</file>
    <file preprocess="xml-stripblanks">online/online-view.ui</file>
    <file preprocess="xml-stripblanks">online/outbox-bar.ui</file>
    <file preprocess="xml-stripblanks">online/server-table.ui</file>
    <file preprocess="xml-stripblanks">online/standings.ui</file>
    <file preprocess="xml-stripblanks">online/submit-bar.ui</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/transport.ui</file>
    <file preprocess="xml-stripblanks">play/turn-bar.ui</file>
  </gresource>
  <!-- In the path that GTK always searches: to add one of our own makes it index all icons again. -->
  <gresource prefix="/org/gtk/libgtk/icons/scalable/actions">
    <file alias="hop-align-bottom-symbolic.svg">icons/hop-align-bottom-symbolic.svg</file>
    <file alias="hop-align-centre-symbolic.svg">icons/hop-align-centre-symbolic.svg</file>
    <file alias="hop-align-left-symbolic.svg">icons/hop-align-left-symbolic.svg</file>
    <file alias="hop-align-middle-symbolic.svg">icons/hop-align-middle-symbolic.svg</file>
    <file alias="hop-align-right-symbolic.svg">icons/hop-align-right-symbolic.svg</file>
    <file alias="hop-align-top-symbolic.svg">icons/hop-align-top-symbolic.svg</file>
    <file alias="hop-distribute-x-symbolic.svg">icons/hop-distribute-x-symbolic.svg</file>
    <file alias="hop-distribute-y-symbolic.svg">icons/hop-distribute-y-symbolic.svg</file>
    <file alias="hop-pointer-symbolic.svg">icons/hop-pointer-symbolic.svg</file>
    <file alias="hop-cup-symbolic.svg">icons/hop-cup-symbolic.svg</file>
    <file alias="hop-endless-symbolic.svg">icons/hop-endless-symbolic.svg</file>
    <file alias="hop-flap-symbolic.svg">icons/hop-flap-symbolic.svg</file>
    <file alias="hop-ghost-symbolic.svg">icons/hop-ghost-symbolic.svg</file>
    <file alias="hop-help-symbolic.svg">icons/hop-help-symbolic.svg</file>
    <file alias="hop-jump-symbolic.svg">icons/hop-jump-symbolic.svg</file>
    <file alias="hop-online-symbolic.svg">icons/hop-online-symbolic.svg</file>
    <file alias="hop-maze-symbolic.svg">icons/hop-maze-symbolic.svg</file>
    <file alias="hop-own-symbolic.svg">icons/hop-own-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/apps">
    <file>app.hopwright.Hopwright.svg</file>
    <file>app.hopwright.Hopwright-symbolic.svg</file>
  </gresource>
</gresources>
