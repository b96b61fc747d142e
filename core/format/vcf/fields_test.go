package vcf

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSearchesAgreeWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		buffer, rarity := make([]byte, random.IntN(120)), 1+random.IntN(80)
		for i := range buffer {
			if buffer[i] = "{}\xfc\x00"[random.IntN(4)]; random.IntN(rarity) == 0 {
				buffer[i] = '|'
			}
		}
		text := buffer[:random.IntN(len(buffer)+1)]
		items := bytes.Split(text, []byte("|"))
		before, after, found := cut(text, '|')
		if wantBefore, wantAfter, wantFound := bytes.Cut(text, []byte("|")); !bytes.Equal(before, wantBefore) || !bytes.Equal(after, wantAfter) ||
			found != wantFound {
			t.Fatalf("%q was cut into %q and %q", text, before, after)
		}
		for n, want := range append(items, nil) {
			if !bytes.Equal(nth(text, '|', n), want) || !bytes.Equal(item(text, ends(make([]int, n+1), text, '|'), n), want) {
				t.Fatalf("item %d of %q is not %q", n, text, want)
			}
		}
	}
}

func TestCountsAgreeWithReadingEachItem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		buffer := make([]byte, random.IntN(60))
		for i := range buffer {
			buffer[i] = "01234567890123456789012345678:::,,./\xfc"[random.IntN(37)]
		}
		call := buffer[:random.IntN(len(buffer)+1)]
		r := &Record{calls: call, callEnds: []int{len(call)}, followed: []int{0}, counts: counts{sample: Unknown}}
		r.format.use([]byte("AD:DP:GQ:CN"))
		fields := bytes.Split(call, []byte(":"))
		for i := range 4 {
			var want []int
			if i < len(fields) {
				for text := range bytes.SplitSeq(fields[i], []byte(",")) {
					want = append(want, rounded(text))
				}
			}
			if got := r.countsOf(0).at(i); !slices.Equal(got, want) {
				t.Fatalf("field %d of %q gives %v", i, call, got)
			}
		}
	}
}
