package match

func (h *Host) Record(s Snapshot) (any, bool) { return h.RecordView(0, s) }
