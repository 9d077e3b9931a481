links:
  - id: acme/names
    from: package
    let: {
      n0: x, n1: x, n2: x, n3: x, n4: x, n5: x, n6: x, n7: x, n8: x, n9: x, n10: x, n11: x, n12: x, n13: x,
      n14: x, n15: x, n16: x, n17: x, n18: x, n19: x, n20: x, n21: x, n22: x, n23: x, n24: x, n25: x, n26: x,
      n27: x, n28: x, n29: x, n30: x, n31: x, n32: x, n33: x, n34: x, n35: x, n36: x, n37: x, n38: x, n39: x,
      n40: x, n41: x, n42: x, n43: x, n44: x, n45: x, n46: x, n47: x, n48: x, n49: x, n50: x, n51: x, n52: x,
      n53: x, n54: x, n55: x, n56: x, n57: x, n58: x, n59: x, n60: x, n61: x, n62: x, n63: x, n64: x}
    drop: true
