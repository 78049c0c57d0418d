// The hint rule.

using System;
using System.Collections.Generic;
using System.Linq;

namespace Levelsmith
{
    [Serializable]
    public class Hint
    {
        /// <summary>wrong-answer, last-cell, naked-single, hidden-single, walkthrough or none.</summary>
        public string kind = "none";
        public int cell = -1, digit, group = -1, line = -1;
        /// <summary>The moves of the walkthrough to show, in order.</summary>
        public int[] moves = { };
    }

    /// <summary>A player's position, less whatever is wrong in it.</summary>
    public class Position
    {
        /// <summary>Cells that may not repeat a digit: a row, a column, a box or a strip.</summary>
        class House
        {
            public int[] cells;
            public int line = -1, group = -1;
        }

        public readonly int[] Answers;
        public readonly List<int>[] Candidates;
        readonly Level level;
        readonly List<House> houses = new List<House>();
        readonly Hint wrong;

        /// <param name="entries">For each cell, a digit or 0.</param>
        /// <param name="marks">For each cell, its pencil marks, such as "138", or none.</param>
        public Position(Level level, int[] entries, string[] marks)
        {
            this.level = level;
            FindHouses();
            Answers = new int[entries.Length];
            Candidates = entries.Select(_ => new List<int>()).ToArray();
            if (level.solution.Length == 0) return;

            for (int cell = 0; cell < entries.Length; cell++)
            {
                if (entries[cell] == level.solution[cell])
                    Answers[cell] = entries[cell];
                else if (wrong == null && entries[cell] > 0 && level.solution[cell] > 0)
                    wrong = new Hint { kind = "wrong-answer", cell = cell, digit = entries[cell] };
            }
            foreach (int cell in houses.SelectMany(house => Empty(house.cells)).Distinct())
            {
                string pencilled = marks[cell] ?? "";
                bool trusted = pencilled.Contains(level.solution[cell].ToString());
                Candidates[cell].AddRange(Digits.Where(digit => !trusted || pencilled.Contains(digit.ToString())));
            }
            foreach (var house in houses)
                foreach (int cell in house.cells)
                    Candidates[cell].RemoveAll(digit => house.cells.Any(peer => Answers[peer] == digit));
        }

        public Hint FindHint(bool tellWrong)
        {
            if (level.solution.Length == 0) return new Hint();
            if (tellWrong && wrong != null) return wrong;
            return LastCell() ?? NakedSingle() ?? HiddenSingle() ?? NearestAnswer() ?? new Hint();
        }

        /// <summary>Whether these digits, one for each of the group's cells, make its clue.</summary>
        public static bool MakesClue(Group group, int[] digits)
        {
            switch (group.kind)
            {
                case "box": return true;
                case "product": return digits.Aggregate((product, digit) => product * digit) == group.value;
                case "difference": return digits.Max() - digits.Min() == group.value;
                case "quotient": return digits.Max() == digits.Min() * group.value;
                default: return digits.Sum() == group.value;
            }
        }

        IEnumerable<int> Digits => Enumerable.Range(1, level.digits);

        int[] Empty(int[] cells) => cells.Where(cell => Answers[cell] == 0).ToArray();

        void FindHouses()
        {
            int size = level.game == "square" ? level.rows : 0;
            for (int line = 0; line < 2 * size; line++)
            {
                int first = line < size ? line * size : line - size, stride = line < size ? 1 : size;
                var cells = Enumerable.Range(0, size).Select(along => first + along * stride);
                houses.Add(new House { cells = cells.ToArray(), line = line });
            }
            for (int index = 0; index < level.groups.Length; index++)
                if (level.groups[index].kind == "box" || level.groups[index].kind == "strip")
                    houses.Add(new House { cells = level.groups[index].cells, group = index });
        }

        Hint LastCell()
        {
            for (int index = 0; index < level.groups.Length; index++)
            {
                var group = level.groups[index];
                var empty = Empty(group.cells);
                if (empty.Length != 1 || group.kind == "box") continue;
                var digits = Candidates[empty[0]].FindAll(digit =>
                    MakesClue(group, Array.ConvertAll(group.cells, cell => cell == empty[0] ? digit : Answers[cell])));
                if (digits.Count == 1)
                    return new Hint { kind = "last-cell", cell = empty[0], digit = digits[0], group = index };
            }
            return null;
        }

        Hint NakedSingle()
        {
            int cell = Array.FindIndex(Candidates, digits => digits.Count == 1);
            return cell < 0 ? null : new Hint { kind = "naked-single", cell = cell, digit = Candidates[cell][0] };
        }

        Hint HiddenSingle()
        {
            foreach (var house in houses)
                foreach (int digit in Digits)
                {
                    var places = Array.FindAll(house.cells, cell => Candidates[cell].Contains(digit));
                    if (places.Length != 1) continue;
                    if (level.game == "kakuro" && CanDoWithout(level.groups[house.group], digit)) continue;
                    return new Hint
                    {
                        kind = "hidden-single", cell = places[0], digit = digit, group = house.group, line = house.line
                    };
                }
            return null;
        }

        /// <summary>Whether the strip's other candidates can make up what is left of its clue.</summary>
        bool CanDoWithout(Group strip, int digit)
        {
            var others = strip.cells.SelectMany(cell => Candidates[cell]).Distinct().Where(other => other != digit);
            int left = strip.value - strip.cells.Sum(cell => Answers[cell]);
            return CanAddUp(others.ToArray(), 0, Empty(strip.cells).Length, left);
        }

        static bool CanAddUp(int[] digits, int start, int count, int total)
        {
            if (count == 0) return total == 0;
            for (int at = start; at < digits.Length; at++)
                if (CanAddUp(digits, at + 1, count - 1, total - digits[at])) return true;
            return false;
        }

        /// <summary>The walkthrough's answer with the fewest outstanding needs.</summary>
        Hint NearestAnswer()
        {
            var outstanding = Array.ConvertAll(level.walkthrough, move =>
                move.answers.Any(answer => Answers[answer.cell] == 0) ||
                move.removals.Any(removal => Candidates[removal.cell].Contains(removal.digit)));
            Hint best = null;
            for (int index = 0; index < level.walkthrough.Length; index++)
            {
                var news = Array.FindAll(level.walkthrough[index].answers, answer => Answers[answer.cell] == 0);
                if (news.Length == 0) continue;
                var moves = new List<int> { index };
                for (int at = 0; at < moves.Count; at++)
                    foreach (int need in level.walkthrough[moves[at]].needs)
                        if (outstanding[need] && !moves.Contains(need)) moves.Add(need);
                if (best != null && moves.Count >= best.moves.Length) continue;
                moves.Sort();
                best = new Hint { kind = "walkthrough", cell = news[0].cell, digit = news[0].digit, moves = moves.ToArray() };
            }
            return best;
        }
    }
}
