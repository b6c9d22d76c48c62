<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/hopwright/Hopwright">
    <file>editor/editor.css</file>
    <file preprocess="xml-stripblanks">editor/badge.ui</file>
    <file preprocess="xml-stripblanks">editor/command-palette.ui</file>
    <file preprocess="xml-stripblanks">editor/editor.ui</file>
    <file preprocess="xml-stripblanks">editor/inspector.ui</file>
    <file preprocess="xml-stripblanks">editor/level-panel.ui</file>
    <file preprocess="xml-stripblanks">editor/number-row.ui</file>
    <file preprocess="xml-stripblanks">editor/palette-row.ui</file>
    <file preprocess="xml-stripblanks">editor/problem-row.ui</file>
    <file preprocess="xml-stripblanks">editor/problems.ui</file>
    <file preprocess="xml-stripblanks">editor/stamp-row.ui</file>
    <file preprocess="xml-stripblanks">editor/timeline.ui</file>
    <file preprocess="xml-stripblanks">editor/welcome.ui</file>
    <file>style.css</file>
    <file>play/play.css</file>
    <file preprocess="xml-stripblanks">faults-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">arcade/arcade.ui</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/transport.ui</file>
  </gresource>
  <gresource prefix="/app/hopwright/Hopwright/icons/scalable/actions">
    <file alias="hop-align-bottom-symbolic.svg">icons/hop-align-bottom-symbolic.svg</file>
    <file alias="hop-align-centre-symbolic.svg">icons/hop-align-centre-symbolic.svg</file>
    <file alias="hop-align-left-symbolic.svg">icons/hop-align-left-symbolic.svg</file>
    <file alias="hop-align-middle-symbolic.svg">icons/hop-align-middle-symbolic.svg</file>
    <file alias="hop-align-right-symbolic.svg">icons/hop-align-right-symbolic.svg</file>
    <file alias="hop-align-top-symbolic.svg">icons/hop-align-top-symbolic.svg</file>
    <file alias="hop-distribute-x-symbolic.svg">icons/hop-distribute-x-symbolic.svg</file>
    <file alias="hop-distribute-y-symbolic.svg">icons/hop-distribute-y-symbolic.svg</file>
    <file alias="hop-pointer-symbolic.svg">icons/hop-pointer-symbolic.svg</file>
  </gresource>
</gresources>
