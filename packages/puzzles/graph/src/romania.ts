/**
 * The road map of Romania from Russell and Norvig's *Artificial Intelligence: A Modern Approach*, as
 * graph text: from Arad to Bucharest, with straight-line distances to Bucharest as estimates.
 */
export const romania: string = `version 1
# Roads of Romania in km, from Russell and Norvig, Artificial Intelligence: A Modern Approach
start: Arad
goal: Bucharest

Arad - Sibiu: 140
Arad - Timisoara: 118
Arad - Zerind: 75
Bucharest - Fagaras: 211
Bucharest - Giurgiu: 90
Bucharest - Pitesti: 101
Bucharest - Urziceni: 85
Craiova - Drobeta: 120
Craiova - Pitesti: 138
Craiova - Rimnicu Vilcea: 146
Drobeta - Mehadia: 75
Eforie - Hirsova: 86
Fagaras - Sibiu: 99
Hirsova - Urziceni: 98
Iasi - Neamt: 87
Iasi - Vaslui: 92
Lugoj - Mehadia: 70
Lugoj - Timisoara: 111
Oradea - Sibiu: 151
Oradea - Zerind: 71
Pitesti - Rimnicu Vilcea: 97
Rimnicu Vilcea - Sibiu: 80
Urziceni - Vaslui: 142

# Straight-line distances to Bucharest
h(Arad) = 366
h(Bucharest) = 0
h(Craiova) = 160
h(Drobeta) = 242
h(Eforie) = 161
h(Fagaras) = 176
h(Giurgiu) = 77
h(Hirsova) = 151
h(Iasi) = 226
h(Lugoj) = 244
h(Mehadia) = 241
h(Neamt) = 234
h(Oradea) = 380
h(Pitesti) = 100
h(Rimnicu Vilcea) = 193
h(Sibiu) = 253
h(Timisoara) = 329
h(Urziceni) = 80
h(Vaslui) = 199
h(Zerind) = 374
`;
