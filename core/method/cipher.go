package method

import (
	"context"
	"fmt"

	"phenoweave/core/api"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

const cipherMeaning = "The score is a correlation, from −1 to 1: it is high when the gene lies near the genes of just those diseases that resemble the query."

var cipherSP = &Method{
	MethodInfo: api.MethodInfo{
		Name: api.CipherSP, Short: "CIPHER-SP", Label: "Shortest paths", Needs: api.NeedsPhenotypes,
		About:   "Correlates disease similarity with distance between genes, for comparison.",
		Meaning: cipherMeaning, Account: "CIPHER with shortest paths (CIPHER-SP; after Wu et al. 2008)", Citation: wu,
	},
	plan: planCipher(rank.ShortestPaths),
}

var cipherDN = &Method{
	MethodInfo: api.MethodInfo{
		Name: api.CipherDN, Short: "CIPHER-DN", Label: "Direct neighbours", Needs: api.NeedsPhenotypes,
		About:   "Correlates disease similarity with direct ties between genes, for comparison.",
		Meaning: cipherMeaning, Account: "CIPHER with direct neighbours (CIPHER-DN; after Wu et al. 2008)", Citation: wu,
	},
	plan: planCipher(rank.DirectNeighbours),
}

// cipherOn has the distances from a body of knowledge's genes, which take long enough to need progress and
// cancelling. It holds their network, so that no other can come to have its address.
type cipherOn struct {
	*rank.Cipher
	network *scoring.Network
}

// keptCiphers serves a comparison of both reaches.
const keptCiphers = 2

func planCipher(reach int) scoring.Planner {
	return func(ctx context.Context, s *scoring.Scorer, q scoring.Question) (*scoring.Plan, error) {
		kept := scoring.Table(&s.Tables, func() *lazy.Recent[cipherOn] { return &lazy.Recent[cipherOn]{Keep: keptCiphers} })
		cipher, err := kept.Get(ctx, fmt.Sprintf("%p %d", s.Network, reach), func() (cipherOn, error) {
			cipher, err := rank.NewCipher(ctx, s.Network.Matrix, s.GenesByDisease, reach)
			return cipherOn{cipher, s.Network}, err
		})
		if err != nil {
			return nil, err
		}
		similar := similarity(s, q)
		scores := scoring.NewScores(cipher.Scores(similar, q.Hidden), rank.Uncorrelated)
		scores.Similarity = similar
		return scoring.Finished(scores), nil
	}
}
