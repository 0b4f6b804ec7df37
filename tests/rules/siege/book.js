/** From the rulebook: cost; DT/HP; Aim; range; damage; crew; loading; size; horses. */
export const FIGURES = `
Ballista, 1 lb.; 1960; 10/50; 10; 750/900; 4d10 impaling; 1; 2; M; 1/2
Ballista, 2 lb.; 2450; 10/50; 9; 750/950; 5d10 impaling; 1; 3; M; 1/2
Ballista, 5 lb.; 2940; 10/50; 9; 800/1000; 6d10 impaling; 1; 3; M; 1
Ballista, 10 lb.; 3430; 10/50; 8; 850/1100; 7d10 impaling; 1; 4; L; 1
Ballista, 15 lb.; 3920; 15/50; 8; 900/1100; 8d10 impaling; 1; 6; L; 1
Ballista, 20 lb.; 4410; 15/50; 8; 900/1200; 9d10 impaling; 1; 7; L; 1
Ballista, 30 lb.; 4900; 15/50; 7; 950/1250; 10d10 impaling; 2; 18; L; 2
Ballista, 60 lb.; 5880; 20/50; 7; 950/1300; 12d10 impaling; 3; 27; H; 4
Ballista, 180 lb.; 7840; 20/50; 6; 1000/1300; 16d10 impaling; 6; 66; H; 12
Carroballista, 0.5 lb.; 1470; 10/50; 10; 650/800; 3d8 impaling; 1; 1; L; 1/2
Gastraphetes, 1 lb.; 1470; 10/50; 10; 950/1200; 3d8 impaling; 1; 3; C; 0
Gastraphetes, 4 lb.; 2450; 10/50; 7; 900/1100; 5d8 impaling; 1; 6; M; 1/5
Scorpion, 27 in., 0.5 lb.; 1470; 10/50; 10; 650/850; 3d8 impaling; 1; 1; M; 1/3
Scorpion, 36 in., 1.2 lb.; 1960; 15/50; 9; 700/900; 4d8 impaling; 1; 2; L; 1/2
Scorpion, 45 in., 2.25 lb.; 2450; 15/50; 8; 750/950; 5d8 impaling; 1; 3; L; 1
Scorpion, 54 in., 4 lb.; 2940; 20/50; 7; 750/950; 6d8 impaling; 1; 4; H; 1
Scorpion, 72 in., 10 lb.; 3430; 20/50; 6; 800/1050; 7d8 impaling; 1; 5; H; 1
Arbalest, 0.5 lb.; 1470; 10/50; 2; 1100/1400; 3d8 impaling; 1; 4; M; 1/3
Springald, 2 lb.; 2450; 10/50; 5; 250/350; 5d8 impaling; 1; 3; M; 1
Petrobolos, 5 lb.; 2900; 10/75; 9; 750/950; 5d10 crushing; 1; 6; L; 1/2
Petrobolos, 40 lb.; 6380; 15/75; 7; 1000/1250; 11d10 crushing; 2; 18; H; 3
Monankon, 15 lb.; 6960; 15/75; 4; 400/1300/1650; 12d10 crushing; 2; 18; H; 2
Mangonel, 2 lb.; 4060; 10/75; 5; 45/150/200; 7d10 crushing; 15; 30; L; 1/5
Mangonel, 5 lb.; 4640; 10/75; 4; 50/150/200; 8d10 crushing; 30; 60; L; 1/3
Mangonel, 10 lb.; 5800; 15/75; 4; 50/150/200; 10d10 crushing; 50; 100; H; 1
Mangonel, 30 lb.; 7540; 20/75; 3; 55/150/200; 13d10 crushing; 100; 200; H; 2
Mangonel, Weighted, 5 lb.; 4640; 10/75; 5; 100/300/400; 8d10 crushing; 30; 270; L; 1
Mangonel, Weighted, 10 lb.; 5800; 15/75; 5; 100/300/400; 10d10 crushing; 50; 450; H; 1
Trebuchet, Small, 25 lb.; 7540; 15/75; 3; 250/800/1000; 13d10 crushing; 25; 1225; H; 10
Trebuchet, Large, 80 lb.; 10440; 15/150; 2; 270/850/1100; 18d10 crushing; 30; 2220; G; 25
Trebuchet, Hinged, 25 lb.; 6960; 20/75; 3; 450/1450/1800; 12d10 crushing; 25; 1225; H; 8
Trebuchet, Hinged, 80 lb.; 9860; 20/150; 3; 500/1500/2000; 17d10 crushing; 30; 2220; G; 22
Rocket, 1.2 lb.; 100; 0/25; 4; 0/2500; 2d12 explosive; 1; 2; C; 0
Bombard, 50 lb.; 5850; 15/75; 1; 250/1650; 13d12 explosive; 4; 36; L; 1
Bombard, 430 lb.; 16200; 20/75; 1; 400/2200; 36d12 explosive; 4; 36; H; 8
Crapaudeau, 0.12 lb.; 450; 15/50; 4; 50/500; 1d12 explosive; 4; 36; L; 1/5
Veuglaire, 2.5 lb.; 1800; 15/50; 4; 150/1050; 4d12 explosive; 4; 36; L; 1/3
Rabinet, 0.6 lb.; 2000; 15/50; 6; 270/2550; 5d12 explosive; 1; 9; L; 1/5
Falconet, 1.5 lb.; 2800; 15/150; 5; 350/3000; 7d12 explosive; 1; 9; L; 1/4
Falcon, 3 lb.; 4000; 15/75; 5; 400/3900; 10d12 explosive; 1; 9; L; 1/3
Saker, 10 lb.; 6000; 15/75; 5; 650/5700; 15d12 explosive; 3; 27; L; 1
Culverin, 30 lb.; 9600; 15/75; 4; 900/6500; 24d12 explosive; 6; 66; L; 2
Cannon, 80 lb.; 12000; 15/75; 5; 1050/7800; 30d12 explosive; 12; 192; H; 3
Field Cannon, support, 3 lb.; 5600; 15/100; 6; 600/5400; 14d12 explosive; 1; 9; L; 1/2
Field Cannon, large, 12 lb.; 9600; 15/100; 5; 900/7200; 24d12 explosive; 5; 45; H; 2
Field Cannon, fort, 24 lb.; 12000; 20/150; 4; 1100/8100; 30d12 explosive; 7; 77; H; 4
Ship's Gun, 4 lb.; 7200; 15/100; 6; 810/6900; 18d12 explosive; 2; 18; L; 1/2
Ship's Gun, 9 lb.; 9600; 15/100; 5; 900/7200; 24d12 explosive; 4; 36; H; 2
Ship's Gun, 18 lb.; 11200; 20/150; 4; 1000/7800; 28d12 explosive; 6; 66; H; 3
Ship's Gun, 42 lb.; 14400; 20/150; 3; 1100/8400; 36d12 explosive; 11; 154; H; 4
Swivel Gun, 2.5 lb.; 2400; 15/50; 3; 250/2700; 6d12 explosive; 1; 3; L; 1/5
Crouching Tiger Gun, 1.2 lb.; 2400; 15/150; 2; 200/1650; 6d12 explosive; 4; 36; L; 1/5
Long-Range Awe-Gun, 3 lb.; 2800; 20/200; 2; 400/3600; 7d12 explosive; 4; 36; L; 1/2
`
  .trim()
  .split("\n");
