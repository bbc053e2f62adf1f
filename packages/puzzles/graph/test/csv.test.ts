import { readGraph } from '@statespace/graph';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';
import { edgesIn } from './reading.js';

describe('a CSV edge list', () => {
  test.each(
    Object.entries({
      clean: 'from,to,cost\nA,B C,2.5\nB C,D,10\n',
      'no header': 'A,B C,2.5\nB C,D,10',
      'any letter case': 'FROM,To,Cost\nA,B C,2.5\nB C,D,10',
      'other headings': 'Source,Target,Distance (km)\nA,B C,2.5\nB C,D,10',
      'another language': 'Von;Nach;Länge\nA;B C;2,5\nB C;D;10',
      'numbered headings': 'node1,node2,col3\nA,B C,2.5\nB C,D,10',
      'columns in another order': 'cost,to,from\n2.5,B C,A\n10,D,B C',
      'other columns': ',id,from,to,note,cost\n0,7,A,B C,"x, y",2.5\n1,8,B C,D,,10',
      'an unknown heading for the cost': 'from,to,minutes\nA,B C,2.5\nB C,D,10',
      'semicolons and decimal commas': 'from;to;cost\nA;B C;2,5\nB C;D;10,00',
      'the same without a header': 'A;B C;2,5\nB C;D;10,00',
      'semicolons and decimal points': 'A;B C;2.5\nB C;D;10',
      'quoted decimal commas': 'A,B C,"2,5"\nB C,D,10',
      tabs: 'A\tB C\t2,5\nB C\tD\t10',
      'empty rows': '\n,,\nfrom,to,cost\n\nA,B C,2.5\n,,\n  \nB C,D,10\n,,\n',
      'a title': 'Roads: A -> D, 2024\n\nfrom,to,cost\nA,B C,2.5\nB C,D,10',
      'a padded title and no header': 'Road map - draft;;\n;;\nA;B C;2,5\nB C;D;10',
      'a title with a number': 'Exported,by Ann,2024\nfrom,to,cost\nA,B C,2.5\nB C,D,10',
      'a title that starts like a keyword': 'Goal: D\nfrom,to,cost\nA,B C,2.5\nB C,D,10',
      "Excel's sep line": 'sep=;\nA;B C;2,5\nB C;D;10',
      'empty columns': ',,,,\n,A,B C,2.5,\n,B C,D,10,',
      'a BOM and CRLF': '\ufefffrom,to,cost\r\nA,B C,2.5\r\nB C,D,10\r\n',
      'all quoted': '"from","to","cost"\n"A","B C","2.5"\n"B C","D","10"',
      'spaces round cells': 'from, to, cost\n A , "B C", 2.5\nB\u00a0C ,D, 10 ',
      'a line break in a cell': 'A,"B\nC",2.5\nB C,D,10',
      comments: '# roads\n# from,to,cost\nA,B C,2.5\n# A,D,1\nB C,D,10\n# end',
      'a repeated header': 'from,to,cost\nA,B C,2.5\nfrom,to,cost\nB C,D,10',
      'full-width commas and digits': 'A，B C，２．５\nB C，D，１０',
    }),
  )('reads the same with %s', (_, text) => {
    expect(edgesIn(text)).toEqual(['A>B C 2.5', 'B C>D 10']);
  });

  test.each([
    ['from,to\nA,B', ['A>B 1']],
    ['Links\nA,B\nB,C', ['A>B 1', 'B>C 1']],
    ['1,2,3\n2,3,4', ['1>2 3', '2>3 4']],
    ['from,to,5\nto,end,1', ['from>to 5', 'to>end 1']],
    ['Cluj-Napoca,Baia-Mare,150', ['Cluj-Napoca>Baia-Mare 150']],
    ['Cluj-Napoca,Baia-Mare\nBaia-Mare,Arad\nArad,Deva', expect.objectContaining({ length: 3 })],
    ['08:00,a>b,1', ['08:00>a>b 1']],
    ['"Paris, TX",B;C,1', ['Paris, TX>B;C 1']],
    ['Source,Target,Type,Weight\nA,B,Undirected,1\nB,C,Directed,2', ['A=B 1', 'B>C 2']],
    ['from,to,note\nA,B,7', ['A>B 1']],
    ['A,#1,2\n#1,B,3', ['A>#1 2', '#1>B 3']],
  ])('reads %j', (text, edges) => expect(edgesIn(text)).toEqual(edges));

  test('keeps look-alike names apart if told to, and short ones always', () => {
    expect(edgesIn('Sibiu,SIBIU,1', { exactNames: true })).toEqual(['Sibiu>SIBIU 1']);
    expect(edgesIn('a,A,1')).toEqual(['a>A 1']);
  });

  test('is one-way unless undirected', () => {
    expect(edgesIn('A,B,1', { undirected: true })).toEqual(['A=B 1']);
  });

  test.each([
    ['A,B,1.250', undefined, 1.25],
    ['A;B;1,250', undefined, 1.25],
    ['A;B;1.250\nB;C;2,5', undefined, 1250],
    ['A;B;1.250\nB;C;2.5', undefined, 1.25],
    ['A,B,"1,250"\nB,C,2.5', undefined, 1250],
    ['A;B;1.250,5', undefined, 1250.5],
    ['A;B;1\u202f250,5', undefined, 1250.5],
    ["A;B;1'250.5", undefined, 1250.5],
    ['A,B,"1,250,000"', undefined, 1250000],
    ['A;B;1,5E+03', undefined, 1500],
    ['A;B;1.250', 'comma', 1250],
    ['A;B;1.250', 'point', 1.25],
  ] as const)('reads the first cost of %j, with decimal %s, as %d', (text, decimal, cost) => {
    expect(readGraph(text, { decimal }).edges[0].cost).toBe(cost);
  });

  test.each([
    ['from,to,cost', /no edges/, undefined],
    ['weight,a,b\n5,1,2', /not in the order from, to, cost/, 1],
    ['Arad,Sibiu,1\nSIBIU,Deva,1', /"SIBIU" looks like "Sibiu".*--exact-names/, 2],
    ['Arad,Sibiu.,1\nSibiu,Deva,1', /looks like/, 2],
    ['A,B,1\nＢ,C,1', /looks like/, 2],
    ['A;B;7\nB;C;1.250', /"1.250".*--decimal point or --decimal comma/, 2],
    ['A,B,"1,250"', /--decimal/, 1],
    ['from,to,cost\nA,B,2,5', /cell too many, "5"/, 2],
    ['A,B,1\nB,C,2,5', /cell too many/, 2],
    ['A,B,1\nB,C', /no "cost"/, 2],
    ['A,B\nB,C,1\nC,D,1', /neither a title nor an edge/, 1],
    ['A,B,x\nB,C,1', /neither a title nor an edge/, 1],
    ['A,B,1\nfrom,to,cost\nB,C,1', /neither a title nor an edge/, 1],
    ['from,to,cost\n"A\nA",B,1\n,C,1', /no "from"/, 4],
    ['A,B,1\nB,C,2\nTotal,,3', /no "to"/, 3],
    ['from,to,cost\nA,B,-1', /0 or more/, 2],
    ['from,to,cost\nA,B,#N/A', /not a number/, 2],
    ['from,to,cost\nA,"B,1\nB,C,1', /quote/, 2],
    ['from,to,time,toll\nA,B,1,2', /"cost" could be "time" or "toll"/, 1],
    ['from,to,cost,one way\nA,B,1,maybe', /"maybe" in the column "one way".*--columns/, 2],
  ])('refuses %j', (text, message, line) => {
    expect(refusalOf(() => readGraph(text))).toEqual([expect.stringMatching(message), line]);
  });

  test('refuses a cost that contradicts --decimal', () => {
    expect(() => readGraph('A;B;2,5', { decimal: 'point' })).toThrow(/with a decimal point/);
  });
});
