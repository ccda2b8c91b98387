apiVersion: v2
name: pinnacolo
description: A stateless engine for Pinnacolo, Italian two-handed pinochle
type: application
# The chart is released with the service, and this is the image's default tag.
version: &version 0.2.0
appVersion: *version
kubeVersion: ">=1.27.0-0"
