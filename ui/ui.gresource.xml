<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/hopwright/Hopwright">
    <file>style.css</file>
    <file>play/play.css</file>
    <file preprocess="xml-stripblanks">faults-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">arcade/arcade.ui</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/transport.ui</file>
  </gresource>
</gresources>
