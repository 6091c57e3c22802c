// Written by `npm run book`. The format is described in book.ts.

export const FOUR_LETTER_BOOK: string = `
 :-14 3f:13 0v35:7 050v:9 0v39:9 090v:9 0v3d:7 0v3a:0
 0v3e:-12 0v253a:0 0v353a:7 0v253e:11 0v353e:7 162f3p:-8 263f3p:-8 262f3p:9
 1d2f3m:9 2d3f3m:-8 2d2f3m:7 162f3t:-6 262f3t:7 172f3t:13 272f3t:7 1a2f3l:-8
 2a3f3l:9 2a2f3l:7 1e2f3l:9 2e3f3l:7 2e2f3l:7 050v3a:9 050v3e:9 2f393m:-8
 393f3m:7 2f3d3m:-8 3d3f3m:7 2f363t:0 2f3d3n:9 3a3f3l:7 3e3f3l:7 0v2639:11
 060v39:7 0v3639:7 0v263d:9 0v363d:7 0v293e:11 0v393e:9 1a2f3t:5 2a2f3t:5
 1e2f3n:5 2e2f3n:7 1d2f3q:7 2d2f3q:7 172f3u:7 272f3u:7 1e2f3p:3 2e3f3p:-10
 2e2f3p:9 06090v:7 060v3d:7 090v3e:11 2f3a3t:9 2f3e3n:11 2f3d3q:13 2f373u:9
 3e3f3p:7 0v273d:0 0v373d:7 0v2a3d:0 0v3a3d:7 0v273e:11 0v373e:7 0v2d3e:1
 0v3d3e:9 1e2f3t:1 2e2f3t:7 1b2f3u:1 2b2f3u:9 0v2b3e:1 0v3b3e:9`;

export const QUANTIK_BOOK: string = `
 :-10 3f:9 0v35:7 050v:9 0v39:9 090v:9 0v3d:7 0v3a:-10
 0v3e:-8 0v253a:7 0v353a:7 0v253e:7 0v353e:5 162f3p:-8 263f3p:-8 262f3p:5
 1d2f3m:7 2d3f3m:-10 2d2f3m:7 162f3t:-6 262f3t:5 172f3t:7 272f3t:5 1a2f3l:-8
 2a3f3l:7 2a2f3l:5 1e2f3l:7 2e3f3l:7 2e2f3l:5 050v3a:7 050v3e:7 2f393m:-8
 393f3m:7 2f3d3m:-10 3d3f3m:7 2f363t:9 2f3d3n:9 3a3f3l:7 3e3f3l:7 0v2639:7
 060v39:7 0v3639:5 0v263d:7 0v363d:7 0v293e:7 0v393e:5 1a2f3t:5 2a2f3t:5
 1e2f3n:5 2e2f3n:7 1d2f3q:7 2d2f3q:7 172f3u:7 272f3u:7 1e2f3p:3 2e3f3p:-10
 2e2f3p:7 06090v:7 060v3d:7 090v3e:7 2f3a3t:7 2f3e3n:9 2f3d3q:9 2f373u:7
 3e3f3p:7 0v273d:7 0v373d:7 0v2a3d:9 0v3a3d:5 0v273e:7 0v373e:5 0v2d3e:1
 0v3d3e:7 1e2f3t:1 2e2f3t:5 1b2f3u:1 2b2f3u:7 0v2b3e:1 0v3b3e:7`;
