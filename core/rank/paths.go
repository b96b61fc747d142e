package rank

import "container/heap"

// Routes holds every node's most probable path to one target.
type Routes struct {
	// Chance is the probability that a walker on the node takes that path without restarting.
	Chance []float32
	next   []int32
}

// From lists the nodes from node to the target.
func (r Routes) From(node int32) []int32 {
	var path []int32
	for ; node >= 0; node = r.next[node] {
		path = append(path, node)
	}
	return path
}

// leastChance ends the search: no path this improbable would be shown.
const leastChance = 1e-12

// RoutesTo runs Dijkstra's algorithm backwards from the target, on products of probabilities.
func (w Walk) RoutesTo(target int32) Routes {
	s := w.newStepper()
	defer s.release()
	linked := make([][]int32, w.Size())
	for _, link := range w.Links {
		disease := w.DiseaseNode(link.Disease)
		linked[link.Gene], linked[disease] = append(linked[link.Gene], disease), append(linked[disease], link.Gene)
	}
	routes := Routes{Chance: make([]float32, w.Size()), next: make([]int32, w.Size())}
	for i := range routes.next {
		routes.next[i] = -1
	}
	routes.Chance[target] = 1
	queue := &visits{{target, 1}}
	relax := func(from, to int32, step float32) {
		if chance := step * routes.Chance[to]; chance > max(routes.Chance[from], leastChance) {
			routes.Chance[from], routes.next[from] = chance, to
			heap.Push(queue, visit{from, chance})
		}
	}
	for queue.Len() > 0 {
		at, _ := heap.Pop(queue).(visit)
		if at.chance < routes.Chance[at.node] {
			continue
		}
		own, other := &s.genes, &s.diseases
		if at.node >= other.first {
			own, other = other, own
		}
		cols, weights := own.Matrix.Row(int(at.node - own.first))
		for k, col := range cols {
			relax(own.first+int32(col), at.node, own.within[col]*weights[k])
		}
		for _, from := range linked[at.node] {
			relax(from, at.node, other.across[from-other.first])
		}
	}
	return routes
}

type visit struct {
	node   int32
	chance float32
}

type visits []visit

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].chance > v[j].chance }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }

func (v *visits) Push(x any) {
	item, _ := x.(visit)
	*v = append(*v, item)
}

func (v *visits) Pop() any {
	last := (*v)[len(*v)-1]
	*v = (*v)[:len(*v)-1]
	return last
}
