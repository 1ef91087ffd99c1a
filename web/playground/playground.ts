import '../squall.ts';

document.querySelector('squall-scene')?.setAttribute('params', location.href);
