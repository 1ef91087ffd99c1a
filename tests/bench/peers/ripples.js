import $ from 'jquery';
import 'jquery.ripples';
import { floor } from './pictures.js';

$('<div>')
  .css({ width: '100vw', height: '100vh', backgroundImage: `url(${floor().toDataURL()})`, backgroundSize: 'cover' })
  .appendTo('body')
  .ripples({ resolution: 256 });
