package feed

import (
	"sync"

	"arcade.host/arcade/internal/store"
)

// Keyed is a Cache for each of many things, such as rooms. It keeps only those that someone watches. The zero Keyed is ready for use.
type Keyed[T any] struct {
	mu     sync.Mutex
	caches map[store.Topic]*Cache[T]
}

// Watch shares the reading of a topic until cancel is called. Load is used only if nobody watches the topic yet.
func (k *Keyed[T]) Watch(s *store.Store, topic store.Topic, load func() (T, error), wake func()) (cache *Cache[T], cancel func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.caches == nil {
		k.caches = map[store.Topic]*Cache[T]{}
	}
	if cache = k.caches[topic]; cache == nil {
		cache = &Cache[T]{store: s, topic: topic, pause: statePause, load: load}
		k.caches[topic] = cache
	}
	stop := cache.Watch(wake)
	return cache, sync.OnceFunc(func() {
		k.mu.Lock()
		defer k.mu.Unlock()
		if stop(); !cache.watched() {
			delete(k.caches, topic)
		}
	})
}
