# Line icons: SVG path data on a 24 by 24 grid, stroked in the theme's text colour.
new: M6 3h8l5 5v13H6z M14 3v5h5 M12.5 12v6 M9.5 15h6
open: M3 19V5h6l2 3h8v3 M3 19l3-8h16l-3 8z
save: M4 4h13l3 3v13H4z M8 4v5h7V4 M8 20v-7h8v7
export: M12 15V3 M8 7l4-4 4 4 M7 11H4v10h16V11h-3
undo: M8 5L3 10l5 5 M3 10h12a5 5 0 0 1 0 10h-4
redo: M16 5l5 5-5 5 M21 10H9a5 5 0 0 0 0 10h4
select: M6 3l13 10-6 1 3 6-3 1.5-3-6.5-4 4z
place: M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z M12 8v8 M8 12h8
sculpt: M2 20l7-13 4.5 8 2.5-4 6 9z
brush-raise: M2 21q4 0 6-3.5t4-3.5t4 3.5t6 3.5 M12 10V2.5 M8.5 6L12 2.5L15.5 6
brush-lower: M2 14q4 0 6 3.5t4 3.5t4-3.5t6-3.5 M12 3v9 M8.5 8.5L12 12l3.5-3.5
brush-flatten: M2 20l4-7h12l4 7 M8 3v6 M6 7l2 2 2-2 M16 3v6 M14 7l2 2 2-2
brush-smooth: M2 10l4-6 4 5 4-6 4 6 4-3 M2 20q10-9 20 0
brush-paint: M21 3l-9 11-2-2z M10 12q-4 0-4.5 4T3 20q8 2 9-6
brush-dig: M2 6h3l3 14h8l3-14h3 M6.5 12q1.8-2 3.7 0t3.7 0t3.6 0
erase: M9 20l-6-6L14 3l7 7-10 10z M8 9l7 7 M9 20h12
sight: M2 12q10-13 20 0q-10 13-20 0z M12 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6
figure: M12 2.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5 M6 13l3-3.5h6l3 3.5 M12 9.5V14 M9.5 19l2.5-5 2.5 5 M5 21.5h14
armies: M6 21.5V3 M6 4h13l-3.5 4.5L19 13H6 M3 21.5h7
turn-left: M4 4v5h5 M4 9a8.5 8.5 0 1 1 0.5 7
turn-right: M20 4v5h-5 M20 9a8.5 8.5 0 1 0-0.5 7
symmetry: M12 2v3 M12 8v3 M12 14v3 M12 20v2 M8.5 6L2 18h6.5z M15.5 6L22 18h-6.5z
lock: M5 11h14v10H5z M8 11V7a4 4 0 0 1 8 0v4 M12 15v2
top-view: M8 3l4.3 2.5v5L8 13l-4.3-2.5v-5z M12.3 5.5L16.6 3l4.3 2.5v5L16.6 13l-4.3-2.5 M8 13v5l4.3 2.5L16.6 18v-5
frame: M3 8V3h5 M16 3h5v5 M21 16v5h-5 M8 21H3v-5 M12 8l3.5 2v4L12 16l-3.5-2v-4z
canopy: M11 22q3-6 1-13 M12 9q-5-4-9 2 M12 9q5-4 9 2 M12 9q-2-6-7-5 M12 9q2-6 7-5
numbers: M10 4L8 20 M16 4l-2 16 M4.5 9h16 M3.5 15h16
play: M7 4l13 8-13 8z
swap: M8 20V4 M4 8l4-4 4 4 M16 4v16 M12 16l4 4 4-4
find: M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13z M15.5 15.5L21 21
eye: M2 12q10-13 20 0q-10 13-20 0z M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z
