import fc from 'fast-check';
import { shellVariables } from './index';
import { read, scriptFile } from './scripts.fixture';

const JOB = '--num-executors 4 app.jar';
const WORDS = ['--num-executors', '4', 'app.jar'];

describe('finding the command', () => {
  test.each([
    `spark-submit ${JOB}`,
    `spark-submit\\\n --num-executors\\\n\t4 \\\napp.jar`,
    `spark-submit \\\r\n --num-executors 4 \\\r\n app.jar\r\n`,
    `$ spark-submit ${JOB}\n24/01/01 INFO it's (started`,
    `[me@edge ~]$ spark-submit \\\n> ${JOB}`,
    `(venv) me@edge:~/jobs# spark-submit ${JOB}`,
    `!spark-submit ${JOB}`,
    `\`\`\`bash\nspark-submit ${JOB}\n\`\`\``,
    JOB,
    `exec /opt/spark/bin/spark-submit ${JOB}`,
    `"/opt/my spark/bin/spark-submit" ${JOB}`,
    `nohup time $SPARK_HOME/bin/spark-submit ${JOB} > log 2>&1 &`,
    `timeout 2h env A=b spark-submit ${JOB} |& tee >(gzip > log)`,
    `S=/usr/bin/spark-submit\n$S ${JOB}`,
    `$SPARK_SUBMIT ${JOB}`,
    `$RUN ${JOB}`,
    `$(which spark-submit) ${JOB}`,
    `CMD="spark-submit ${JOB}"; echo $CMD; eval $CMD`,
    `ssh edge "cd jobs && spark-submit ${JOB}"`,
    `out=$(spark-submit ${JOB} 2>&1)`,
    `# spark-submit old.jar\necho spark-submit old.jar\ncommand -v spark-submit\nspark-submit ${JOB} # new`,
    `cat <<-'END'\n\tspark-submit it's.jar\n\tEND\nspark-submit ${JOB}`,
    `spark-submit \`# a note\` ${JOB}`,
    `run() { spark-submit "$@"; }\nrun ${JOB}`,
    `function run {\n spark-submit ${JOB}\n}\n"$1"`,
    `if ! spark-submit ${JOB}; then exit 1; fi`,
    `if [ $# -lt 2 ]; then echo usage; exit 1; fi\nspark-submit ${JOB}\nexit\nspark-submit old.jar`,
    `if [ -n "$GO" ]; then spark-submit ${JOB}; fi`,
    `for day in 1 2 3; do spark-submit ${JOB}; done`,
    `while read -r line; do spark-submit ${JOB}; done < days`,
  ])('%j', (script) => {
    expect(read(script).commands).toEqual([WORDS]);
  });

  test('other text holds no command, even if it is not shell', () => {
    expect(read("it's (not\n")).toMatchObject({ submissions: [], diagnostics: [] });
  });

  test('each command has its own line, and a function is placed at each call', () => {
    const script = 'spark-submit a.jar\nrun() { pyspark --queue $1; }\nrun x\nrun y\nrun y';
    expect(read(script).submissions.map(({ origin, words }) => [origin, words[0]?.text])).toMatchObject([
      [{ line: 1 }, 'spark-submit'],
      [{ line: 3 }, 'pyspark'],
      [{ line: 4 }, 'pyspark'],
    ]);
  });

  test('a word points at where its value is written', () => {
    const [job] = read('\nMEM=4g\nspark-submit \\\n  --conf a=$MEM $Q', { Q: 'q' }).submissions;
    expect(job?.words.slice(1).map(({ origin }) => origin)).toMatchObject([
      { line: 4, column: 3 },
      { line: 2, column: 5 },
      { kind: 'environment', variable: 'Q' },
    ]);
  });

  test('the command gets exports, prefixes and the account of sudo', () => {
    const [job] = read('A=1; export B=2; C=3; export C\nD=4 sudo -u etl E=5 spark-submit a.jar').submissions;
    const texts = [...(job?.environment ?? [])].map(([name, { text }]) => `${name}=${text}`);
    expect(texts.sort()).toEqual(['B=2', 'C=3', 'D=4', 'E=5', 'HADOOP_USER_NAME=etl']);
  });
});

describe('values', () => {
  test.each([
    ['X=$3', '?$3'],
    ['X=$NOBODY', '?$NOBODY'],
    ['X=$constructor', '?$constructor'],
    ['X=$(cat secret)', '?$X'],
    ['X=$((N * 2))', '?$N'],
    ['X=${N:?needed}', '?$N'],
    ['X=1; read X', '?$X'],
    ['if [ -f big ]; then X=1; else X=2; fi', '?$X'],
    ['X=1; grep -q a b && X=2', '?$X'],
    ['case $1 in a) X=1;; *) X=2;; esac', '?$X'],
    ['X=1; while more; do X=$((X + 1)); done', '?$X'],
    ['X=1; ((X++))', '?$X'],
    ['[ -z "$1" ] && exit 1; X=${1:-4}', '?$1'],
    ['X=${1:-}; if [[ -z "$X" ]]; then exit 2; fi', '?$1'],
    ['X=${2:-4}; [ $# -eq 2 ] || exit', '?$2'],
    ['X=/<user>/a', '/<user>/a'],
    ['f() { if [ -f a ]; then X=1; return; fi; X=2; }; f', '?$X'],
    ['for a in 1 2; do X=$a; [ -f a ] && break; done', '?$X'],
    ['if [ -f big ]; then X=1; else X=1; fi', '1'],
    ['X=1; if [ -f lock ]; then X=2; exit; fi', '1'],
    ['case $1 in a) X=1;; *) exit 1;; esac', '1'],
    ['X=${1:-${N:-4}}', '4'],
    ['if [ -z "$X" ]; then X=4; fi', '4'],
    ['X=4; while getopts n: o; do X=$OPTARG; done', '4'],
    ['X=4; while [[ $# -gt 0 ]]; do X=$1; shift; done', '4'],
    ['N=3; X=`expr $N \\* 2 - 1`g', '5g'],
    ['let X=2*3', '6'],
    ['X={{ memory }}', '{{ memory }}'],
    ['X=<memory>', '<memory>'],
  ])('%s gives %s', (script, expected) => {
    expect(read(`${script}\nspark-submit "$X"`).commands).toEqual([[expected]]);
  });

  test('a loop that submits leaves its variable unknown', () => {
    expect(read('for m in 2g 4g; do spark-submit $m; done').commands).toEqual([['?$m']]);
  });

  test('the environment beats a default, and a default that is used is reported', () => {
    const script = 'spark-submit ${MEM:-4g}';
    expect(read(script, { MEM: '8g' })).toMatchObject({ commands: [['8g']], ids: [] });
    expect(read(script).diagnostics).toMatchObject([{ message: expect.stringContaining('without $MEM') }]);
  });

  test('a sourced file is read from beside the script', () => {
    const script = '. "$(dirname "$0")/env.sh"\nspark-submit $MEM';
    expect(read(script, {}, { 'env.sh': 'MEM=4g' })).toMatchObject({ commands: [['4g']], ids: [] });
    expect(read(script)).toMatchObject({ commands: [['?$MEM']], ids: ['shell-source-unread'] });
  });

  test('shellVariables gives what is assigned at the end', () => {
    const variables = shellVariables(scriptFile('A=1\nexport B=${A}g\nA=2\nC=$(nproc)'), {});
    expect(Object.fromEntries(variables)).toMatchObject({
      A: { text: '2' },
      B: { text: '1g' },
      C: { unknown: ['$C'] },
    });
  });
});

describe('mistakes', () => {
  test.each([
    ['spark-submit \\\n  # --queue a \\\n  --queue b app.jar', 'shell-command-cut', 2, 'A comment'],
    ['spark-submit \\\n  --queue b \\ \n  app.jar', 'shell-command-cut', 2, 'A blank follows'],
    ['spark-submit \\\n  --queue b \\   # why\n  app.jar', 'shell-command-cut', 2, 'A blank follows'],
    ['spark-submit \\\n\n  --queue b app.jar', 'shell-command-cut', 2, 'An empty line'],
    ['spark-submit --queue b\n  --num-executors 2 app.jar', 'shell-command-cut', 1, 'lacks a backslash'],
    ['spark-submit app.jar \\\n  # --a\n  --b', 'shell-command-cut', 2, 'A comment'],
    ['\nspark-submit --name "a app.jar', 'shell-syntax', 2, 'quote is never closed'],
    ['if a; then\nspark-submit app.jar', 'shell-syntax', 1, 'lacks its fi'],
    ['spark-submit --name a(b) app.jar', 'shell-syntax', 1, 'needs quotes'],
    ['spark-submit\u00a0app.jar', 'shell-odd-character', 1, 'no-break space'],
    ['# \u00a0\n\u001b[32mA=1\nspark-submit app.jar', 'shell-odd-character', 2, 'colour code'],
    ['spark-submit ^\r\n --queue a app.jar', 'shell-syntax', 1, 'for Windows'],
    ['spark-submit app.jar\nfi', 'shell-rest-unread', 2, 'fi is out of place'],
    ['#!/bin/sh\r\nspark-submit app.jar\r\n', 'shell-line-ends', 1, 'Windows'],
  ])('%j', (script, id, line, words) => {
    expect(read(script).diagnostics).toMatchObject([{ id, origin: { line }, message: expect.stringContaining(words) }]);
  });

  test.each([
    ['a value that doubles', `X=ab\n${'X=$X$X\n'.repeat(60)}`, 'shell-too-complex'],
    ['an array that doubles', `X=("")\n${'X+=("${X[@]}")\n'.repeat(60)}`, 'shell-too-complex'],
    ['nested loops', `${'while a; do '.repeat(40)}b${'; done'.repeat(40)}`, 'shell-too-complex'],
    ['an eval of itself', `X='eval "$X"'; eval "$X"`, 'shell-too-complex'],
    ['deep nesting', '$('.repeat(5000), 'shell-syntax'],
    ['a long chain', 'a && '.repeat(5000), 'shell-syntax'],
  ])('%s is refused', (_, script, id) => {
    expect(read(`${script}\nspark-submit app.jar`).ids).toEqual([id]);
  });

  test('any mix of shell syntax gives commands or a diagnostic with a place in the file', () => {
    const bits =
      'spark-submit if then fi for in do done case esac ;; f() { } [[ ]] (( )) $( ) ${ X X= :- eval << < | && ` " \' \\ # $X';
    const text = fc.array(fc.constantFrom(...bits.split(' '), ' ', ' ', '\n'), { size: 'medium' });
    fc.assert(
      fc.property(text, (parts) => {
        const lines = parts.join('').split('\n').length;
        const { submissions, diagnostics } = read(parts.join(''));
        return [...submissions, ...diagnostics].every(({ origin }) => origin?.kind === 'file' && origin.line <= lines);
      }),
      { seed: 6, numRuns: 2000 },
    );
  });
});
