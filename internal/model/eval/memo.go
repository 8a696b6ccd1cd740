package eval

// Memo keeps results that are the same in every scenario. The zero Memo is ready to use, with one Env.
type Memo[K comparable, V any] struct {
	known map[K]V
	// varying holds the keys that Fixed has found to depend on an input.
	varying map[K]bool
	under   premises
}

// premises identifies all besides the scenario that evaluation rests on: the doubts, and the linked templates.
type premises struct {
	search   *search
	revision int
}

// Get returns what compute does. It runs compute again for a key only if the result could depend on an input,
// or if the premises have changed. Compute must have no effect but its result, which callers then share.
func (m *Memo[K, V]) Get(e *Env, key K, compute func() V) V {
	now := premises{e.search, e.revision}
	if m.under != now {
		m.known, m.varying, m.under = map[K]V{}, nil, now
	}
	if result, known := m.known[key]; known {
		return result
	}
	before := e.consulted
	result := compute()
	if e.consulted == before && m.under == now {
		m.known[key] = result
	}
	return result
}

// Fixed is Get for a result that would split the scenario too often if it varies. It is then not ok, and the
// scenario is as it was.
func (m *Memo[K, V]) Fixed(e *Env, key K, compute func() V) (result V, ok bool) {
	if m.under == (premises{e.search, e.revision}) && m.varying[key] {
		return result, false
	}
	e.Possibly(func() bool {
		result = m.Get(e, key, compute)
		return true
	})
	if _, ok = m.known[key]; !ok {
		add(&m.varying, key)
	}
	return result, ok
}

// Cell is a Memo for one result, kept in a field of the thing that it is about.
type Cell[V any] struct {
	known V
	under premises
}

// Get is Memo.Get without the key.
func (c *Cell[V]) Get(e *Env, compute func() V) V {
	now := premises{e.search, e.revision}
	if c.under == now {
		return c.known
	}
	before := e.consulted
	result := compute()
	if e.consulted == before {
		c.known, c.under = result, now
	}
	return result
}
