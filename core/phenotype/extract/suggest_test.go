package extract_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"phenoweave/core/phenotype/extract"
)

var humanSuggester = sync.OnceValue(func() *extract.Suggester {
	return extract.NewSuggester(humanMatcher(), make([]int, len(humanTerms())))
})

func suggest(text string) []extract.Suggestion {
	return humanSuggester().Suggest(text, humanMatcher().Find(text))
}

func namesOf(terms []int32) (names []string) {
	for _, term := range terms {
		names = append(names, humanTerms()[term].Name)
	}
	return names
}

func TestAPhraseThatNamesNoSignGetsSuggestions(t *testing.T) {
	for _, c := range []struct{ text, phrase, term string }{
		{"He has scoliosis and long arms.", "long arms", "Increased arm span"},
		{"Ataxia, and yellow eyes", "yellow eyes", "Conjunctival icterus"},
		{"Nose: beaklike", "beaklike", "Convex nasal ridge"},
	} {
		got := suggest(c.text)
		if len(got) != 1 || c.text[got[0].Start:got[0].End] != c.phrase || len(got[0].Terms) > 3 {
			t.Errorf("%q gives %+v, want up to three terms for %q", c.text, got, c.phrase)
		} else if names := namesOf(got[0].Terms); !slices.Contains(names, c.term) {
			t.Errorf("%q suggests %q, want %s", c.text, names, c.term)
		}
	}
}

func TestNothingIsSuggestedWhereNothingWasMissed(t *testing.T) {
	for _, text := range []string{
		"", "Thank you for referring this delightful girl, whom I saw today. I will write again in March. Yours sincerely",
		"She has ataxia and mild scoliosis.", "He does not have long arms.", "His father has long arms.", "Normal arm length.", "nil seizures",
		"We examined the abdomen, the legs and the spine.", "He is tall for his age.",
	} {
		for _, s := range suggest(text) {
			t.Errorf("%q suggests %q for %q", text, namesOf(s.Terms), text[s.Start:s.End])
		}
	}
}

func TestAReviewHasAtMostTwelvePhrasesInTheTextsOrder(t *testing.T) {
	var text strings.Builder
	for part := range strings.FieldsSeq("ears nose chin neck hands feet toes fingers thumbs palate tongue kidneys ribs nails") {
		text.WriteString("Oddish smallish " + part + ". Thickish " + part + ". Short crooked " + part + ". ")
	}
	got := suggest(text.String())
	if len(got) != 12 || !slices.IsSortedFunc(got, func(a, b extract.Suggestion) int { return a.Start - b.Start }) {
		t.Errorf("got %+v", got)
	}
}

func BenchmarkLetter(b *testing.B) {
	letter := strings.Repeat("He is a tall boy with long arms, bendy fingers and a curved back. There were no seizures. "+
		"His mother has migraine. A scan showed a dilated aortic root, and his height was above the 99th centile. ", 10)
	humanSuggester()
	b.Run("signs", func(b *testing.B) {
		for b.Loop() {
			humanMatcher().Find(letter)
		}
	})
	b.Run("with suggestions", func(b *testing.B) {
		for b.Loop() {
			suggest(letter)
		}
	})
	b.Run("suggester's tables", func(b *testing.B) {
		for b.Loop() {
			extract.NewSuggester(humanMatcher(), nil)
		}
	})
}
