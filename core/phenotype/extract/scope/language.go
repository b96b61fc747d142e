package scope

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"phenoweave/core/phenotype/extract/prose"
)

// The commonest words of English, and those of its neighbours that are no English word or clinical abbreviation.
var (
	englishWords = prose.Set("the and of with is was has had he she his her not are were for to at")
	foreignWords = prose.Set(`und der das ist mit eine einer bei sich wurde les une avec elle est dans pour el los las una con por
		tiene presenta que uma della che il het een heeft och nie jest ` + strings.ReplaceAll(foreignDenials, ",", " "))
)

// IsForeign reports a text that is not English. Some signs are spelt alike in other languages, but their denials are not.
func IsForeign(text string) bool { return isForeign(prose.Tokens(nil, text)) }

func isForeign(tokens []prose.Token) bool {
	english, foreign, otherScript := 0, 0, 0
	for _, token := range tokens {
		switch first, _ := utf8.DecodeRuneInString(token.Text); {
		case englishWords[token.Text]:
			english++
		case foreignWords[token.Text]:
			foreign++
		case unicode.IsLetter(first) && !unicode.Is(unicode.Latin, first):
			otherScript++
		}
	}
	// English notes may have a "PAS" or a "SEM" by chance, and a name in another script.
	return foreign > english && 20*foreign > len(tokens) || 2*otherScript > len(tokens)
}
